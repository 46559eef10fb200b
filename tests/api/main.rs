//! Tests of the real binary, through HTTP. Each has a server and a database of its own: SQLite, or
//! PostgreSQL if `PARLOR_TEST_POSTGRES` is the URL of a user who may create databases.

mod access;
mod accounts;
mod bots;
mod cards;
mod cases;
mod challenges;
mod chat;
mod clocks;
mod contract;
mod conventions;
mod copy;
mod corpus;
mod faults;
mod files;
mod games;
mod harness;
mod idempotency;
mod limits;
mod lists;
mod offers;
mod operations;
mod polling;
mod promises;
mod races;
mod random_play;
mod rankings;
mod running;
mod saves;
mod seats;
mod secrecy;
mod servers;
mod telnet;
mod tokens;
