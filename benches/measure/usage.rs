//! CPU time and memory, from Linux's `/proc`.

use std::collections::HashMap;

use crate::harness::Server;

/// The unit of the times in `/proc`.
const TICK_US: f64 = 10_000.0;

/// A field of the server's status.
pub fn memory_kib(server: &Server, field: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap();
    let line = status.lines().find(|line| line.starts_with(field)).unwrap();
    line.split_whitespace().nth(1).unwrap().parse().unwrap()
}

/// A process's parent, and the CPU ticks of the process and of the children that it has reaped.
fn stat(process: u32) -> Option<(u32, f64)> {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
    let ticks = fields[11..15].iter().map(|ticks| ticks.parse::<f64>().unwrap()).sum();
    Some((fields[1].parse().ok()?, ticks))
}

/// The main process of the server's PostgreSQL, if that runs on this machine.
pub fn postmaster(server: &Server) -> Option<u32> {
    let sql = "SELECT pid::text FROM pg_stat_activity WHERE backend_type = 'checkpointer'";
    let child = server.database.is_postgres().then(|| server.database.query(sql))?.pop()?;
    stat(child.parse().ok()?).map(|(parent, _)| parent)
}

/// The CPU microseconds so far of the server, of its database and of this driver.
pub fn cpu_us(server: &Server, postmaster: Option<u32>) -> [f64; 3] {
    let own = |process| stat(process).map_or(0.0, |(_, ticks)| ticks);
    let all = std::fs::read_dir("/proc").unwrap();
    let all = all.filter_map(|entry| stat(entry.ok()?.file_name().to_str()?.parse().ok()?));
    let children = all.filter(|&(parent, _)| Some(parent) == postmaster).map(|(_, ticks)| ticks);
    let database = children.sum::<f64>() + postmaster.map_or(0.0, own);
    [own(server.process.id()), database, own(std::process::id())].map(|ticks| ticks * TICK_US)
}

/// Microseconds, by a thread's name and id.
pub type Threads = HashMap<(String, String), f64>;

pub fn cpu_us_by_thread(server: &Server) -> Threads {
    let thread = |entry: std::fs::DirEntry| {
        let read = |file| std::fs::read_to_string(entry.path().join(file)).ok();
        let nanoseconds: f64 = read("schedstat")?.split(' ').next()?.parse().ok()?;
        let id = entry.file_name().into_string().ok()?;
        Some(((read("comm")?.trim().to_owned(), id), nanoseconds / 1000.0))
    };
    let threads = std::fs::read_dir(format!("/proc/{}/task", server.process.id())).unwrap();
    threads.flatten().filter_map(thread).collect()
}
