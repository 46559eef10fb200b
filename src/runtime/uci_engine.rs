//! The operator's chess engine, which may hang, crash or talk nonsense.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use crate::games::Setup;
use crate::games::chess::uci::{CHESS960, Question};
use crate::rules::Evaluation;

/// How long it may take to answer, and to get ready for that.
const PATIENCE: Duration = Duration::from_secs(10);
const PATIENCE_TO_GET_READY: Duration = Duration::from_secs(30);
const ATTEMPTS: usize = 2;
/// How long it is left alone after that many failures, each of which may have cost all the patience.
const REST: Duration = Duration::from_secs(60);
const LONGEST_LINE: u64 = 16 << 10;

pub struct UciEngine {
    path: PathBuf,
    process: Option<Process>,
    failed_at: Option<Instant>,
}

impl UciEngine {
    /// Fails if the program can't be run at all.
    pub fn at(path: &Path) -> io::Result<Self> {
        Process::spawn(path)?;
        Ok(Self { path: path.into(), process: None, failed_at: None })
    }

    /// None for a position that is left to our own search. It blocks, and must be called on a
    /// thread that lasts, since the process ends with the thread that starts it.
    pub fn evaluate(&mut self, setup: &Setup, moves: &[String]) -> Option<Evaluation> {
        if self.failed_at.is_some_and(|then| then.elapsed() < REST) {
            return None;
        }
        for _ in 0..ATTEMPTS {
            match self.ask(Question::about(setup, moves)?) {
                Ok(answer) => return answer,
                Err(cause) => tracing::warn!(%cause, "the UCI engine has failed, and was ended"),
            }
        }
        tracing::error!("the UCI engine keeps failing; Parlor's own search stands in for a minute");
        self.failed_at = Some(Instant::now());
        None
    }

    fn ask(&mut self, question: Question) -> io::Result<Option<Evaluation>> {
        let mut process = self.process.take().map_or_else(|| Process::start(&self.path), Ok)?;
        let answer = process.ask(question)?;
        self.process = Some(process);
        Ok(answer)
    }
}

/// It is killed when it is dropped.
struct Process {
    child: Child,
    lines: Receiver<String>,
    knows_chess960: bool,
}

impl Process {
    fn spawn(path: &Path) -> io::Result<Self> {
        let mut command = Command::new(path);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        // Our settings hold the database's password and the key for tokens.
        let is_ours = |name: &std::ffi::OsStr| name.to_string_lossy().starts_with("PARLOR_");
        command.env_clear().envs(std::env::vars_os().filter(|(name, _)| !is_ours(name)));
        #[cfg(target_os = "linux")]
        tie_to_this_thread(&mut command);
        let (sender, lines) = mpsc::sync_channel(64);
        let mut process = Self { child: command.spawn()?, lines, knows_chess960: false };
        let mut output =
            BufReader::new(process.child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?);
        std::thread::Builder::new().name("uci engine".into()).spawn(move || {
            let mut line = Vec::new();
            while (&mut output)
                .take(LONGEST_LINE)
                .read_until(b'\n', &mut line)
                .is_ok_and(|read| read > 0)
                && sender.send(String::from_utf8_lossy(&line).into_owned()).is_ok()
            {
                line.clear();
            }
        })?;
        Ok(process)
    }

    fn start(path: &Path) -> io::Result<Self> {
        let (mut process, mut knows_chess960) = (Self::spawn(path)?, false);
        process.talk("uci", PATIENCE_TO_GET_READY, |line| {
            knows_chess960 |= line.starts_with("option") && line.contains(CHESS960);
            Ok((line.trim() == "uciok").then_some(()))
        })?;
        process.knows_chess960 = knows_chess960;
        Ok(process)
    }

    fn ask(&mut self, mut question: Question) -> io::Result<Option<Evaluation>> {
        let mut greeting = "isready".to_owned();
        if self.knows_chess960 {
            greeting =
                format!("setoption name {CHESS960} value {}\n{greeting}", question.is_chess960);
        } else if question.is_chess960 {
            return Ok(None);
        }
        // Whatever it has said since its last answer is passed over here.
        self.talk(&greeting, PATIENCE_TO_GET_READY, |line| {
            Ok((line.trim() == "readyok").then_some(()))
        })?;
        self.talk(&question.text.clone(), PATIENCE, |line| question.hear(line)).map(Some)
    }

    /// Says something, and listens until `hear` has an answer.
    fn talk<T>(
        &mut self,
        text: &str,
        patience: Duration,
        mut hear: impl FnMut(&str) -> Result<Option<T>, &'static str>,
    ) -> io::Result<T> {
        self.say(text)?;
        let deadline = Instant::now() + patience;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            match self.lines.recv_timeout(left) {
                Ok(line) => {
                    if let Some(answer) = hear(&line).map_err(io::Error::other)? {
                        return Ok(answer);
                    }
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(io::Error::other("it has ended"));
                }
            }
        }
        Err(io::Error::other(format!("it has not answered in {patience:?}")))
    }

    fn say(&mut self, text: &str) -> io::Result<()> {
        let input = self.child.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?;
        // One that answers without reading would fill the pipe, and the write would wait for ever.
        #[cfg(target_os = "linux")]
        rustix::io::ioctl_fionbio(&*input, true)?;
        input.write_all(format!("{text}\n").as_bytes())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // A script's own children are in its group.
        #[cfg(target_os = "linux")]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            kill_process_group(Pid::from_child(&self.child), Signal::KILL).ok();
        }
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// Elsewhere, an engine learns that the server has died only by the end of its input.
#[cfg(target_os = "linux")]
fn tie_to_this_thread(command: &mut Command) {
    use std::os::unix::process::CommandExt;

    use rustix::process::{Signal, set_parent_process_death_signal};
    let tie = || Ok(set_parent_process_death_signal(Some(Signal::KILL))?);
    // SAFETY: that is one call to the system, which neither allocates nor locks.
    unsafe { command.process_group(0).pre_exec(tie) };
}
