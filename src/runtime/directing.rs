//! Has the director attend to the tournaments that are due, each in a task of its own, so that a
//! large or faulty one holds up no other.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};

use crate::app::Director;
use crate::live::{Hub, Topic};
use crate::model::TournamentId;

const MOST_AT_ONCE: usize = 256;
/// How often it looks without being woken, and the least time between two looks.
const LOOKS: (Duration, Duration) = (Duration::from_millis(250), Duration::from_millis(5));
const LONGEST_REST: Duration = Duration::from_millis(250);
const REST_AFTER_ERROR: Duration = Duration::from_secs(2);

#[derive(derive_new::new)]
pub struct Directing {
    hub: Arc<Hub>,
    director: Arc<Director>,
}

impl Directing {
    pub async fn run(self: Arc<Self>) {
        let (mut busy, mut tasks) = (Vec::new(), JoinSet::new());
        let (longest_pause, shortest_pause) = LOOKS;
        loop {
            let mut news = self.hub.subscribe(Topic::Directors, longest_pause);
            let due = self.director.due(&busy).await.unwrap_or_default();
            for id in due.into_iter().take(MOST_AT_ONCE - busy.len()) {
                busy.push(id);
                tasks.spawn(self.clone().attend_to(id));
            }
            sleep(shortest_pause).await;
            let first_done = tokio::select! {
                Some(done) = tasks.join_next() => Some(done),
                _ = news.changed() => None,
            };
            for id in first_done.into_iter().chain(std::iter::from_fn(|| tasks.try_join_next())) {
                busy.retain(|&other| id.as_ref().ok() != Some(&other));
            }
        }
    }

    /// Each game that ends makes its tournament due. The rest afterwards lets such news gather.
    async fn attend_to(self: Arc<Self>, id: TournamentId) -> TournamentId {
        let began = Instant::now();
        // An error is logged where it arises, and the tournament stays due.
        let rest = match AssertUnwindSafe(self.director.direct(id)).catch_unwind().await {
            Ok(Ok(())) => (began.elapsed() * 3).min(LONGEST_REST),
            _ => REST_AFTER_ERROR,
        };
        sleep(rest).await;
        id
    }
}
