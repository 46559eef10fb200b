// CPU time and memory, from Linux's /proc.

import { readdirSync, readFileSync } from "node:fs";

/** The unit of the times in /proc. */
const TICK_US = 10_000;

/** @param {number} pid */
export function residentKib(pid) {
  return Number(readFileSync(`/proc/${pid}/status`, "latin1").match(/^VmRSS:\s*(\d+)/m)?.[1]);
}

/**
 * A process's parent, and the CPU time of the process and of the children that it has reaped.
 * @param {number | string} pid
 */
function stat(pid) {
  const line = readFileSync(`/proc/${pid}/stat`, "latin1");
  const fields = line.slice(line.lastIndexOf(") ") + 2).split(" ");
  const ticks = fields.slice(11, 15).reduce((sum, field) => sum + Number(field), 0);
  return { parent: Number(fields[1]), us: ticks * TICK_US };
}

/** @param {number} postmaster */
function postgresUs(postmaster) {
  let us = 0;
  for (const pid of readdirSync("/proc").filter((name) => /^\d+$/.test(name))) {
    try {
      const other = stat(pid);
      if (other.parent === postmaster) us += other.us;
    } catch {
      // It has ended since the listing.
    }
  }
  return us + stat(postmaster).us;
}

/**
 * The CPU microseconds so far of the server, of its database and of this driver.
 * @param {number} pid
 * @param {number} [postmaster]
 */
export function cpuUs(pid, postmaster) {
  const { user, system } = process.cpuUsage();
  return { server: stat(pid).us, db: postmaster ? postgresUs(postmaster) : 0, driver: user + system };
}
