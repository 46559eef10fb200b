//! The list of challenges. It has a public part, which all who wait on it read together, and each
//! viewer's own part, which is read again only when it has changed.

use std::cell::Cell;
use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use super::Openings;
use crate::app::Waiting;
use crate::games::Kind;
use crate::live::{Shared, Topic};
use crate::model::{Caller, Challenge, ChallengeFilter, Page, Paging, Result, Whose};
use crate::store::{self, Store};

type Challenges = Page<Challenge>;

#[derive(derive_new::new)]
pub struct Lobby {
    store: Store,
    openings: Arc<Openings>,
    waiting: Arc<Waiting>,
}

impl Lobby {
    pub async fn list(&self, filter: &ChallengeFilter, paging: &Paging) -> Result<Challenges> {
        let page = store::challenges::list(&mut self.store.read().await?, filter, paging).await?;
        self.shown(page).await
    }

    async fn list_own(&self, filter: &ChallengeFilter, paging: &Paging) -> Result<Challenges> {
        let page =
            store::challenges::list_own(&mut self.store.read().await?, filter, paging).await?;
        self.shown(page).await
    }

    async fn shown(&self, mut page: Challenges) -> Result<Challenges> {
        self.openings.show(&mut page.items).await?;
        Ok(page)
    }

    /// What `render` makes of the list, once that is `ready` or `wait` is over.
    pub async fn wait_for<T: Clone + Send + Sync + 'static>(
        &self,
        caller: Option<Caller>,
        (filter, paging, wait): (&ChallengeFilter, &Paging, Duration),
        render: fn(Challenges) -> Result<T>,
        ready: impl Fn(&T) -> bool,
    ) -> Result<T> {
        let own_topic = filter.viewer.map(Topic::ChallengesOf);
        match own_topic {
            _ if wait.is_zero() => render(self.list(filter, paging).await?),
            None => {
                let read =
                    async |shared: &_| self.render_public(shared, filter, paging, render).await;
                self.waiting.hold(caller, (Topic::Lobby, wait), read, ready).await
            }
            Some(topic) if filter.role.is_some() => {
                let read = async |_: &_| render(self.list(filter, paging).await?);
                self.waiting.hold(caller, (topic, wait), read, ready).await
            }
            Some(topic) => {
                let [mut own, mut public] =
                    [topic, Topic::Lobby].map(|topic| self.waiting.subscribe(topic, wait));
                let known = Cell::new(None);
                let changed = async || {
                    tokio::select! {
                        biased;
                        wake_up = own.changed() => {
                            known.set(None);
                            wake_up
                        }
                        wake_up = public.changed() => wake_up,
                    }
                };
                let read = async |shared: &_| {
                    self.render_both(shared, &known, filter, paging, render).await
                };
                self.waiting.hold_while(caller, false, changed, read, ready).await
            }
        }
    }

    /// `known` keeps the viewer's own part for the next time.
    async fn render_both<T: Clone + Send + Sync + 'static>(
        &self,
        shared: &Shared,
        known: &Cell<Option<Challenges>>,
        filter: &ChallengeFilter,
        paging: &Paging,
        render: fn(Challenges) -> Result<T>,
    ) -> Result<T> {
        let own = match known.take() {
            Some(own) => own,
            None => self.list_own(filter, paging).await?,
        };
        known.set(Some(own.clone()));
        if own.items.is_empty() {
            return self.render_public(shared, filter, paging, render).await;
        }
        render(merge(own, &*self.public(shared, filter, paging).await?, paging))
    }

    async fn render_public<T: Clone + Send + Sync + 'static>(
        &self,
        shared: &Shared,
        filter: &ChallengeFilter,
        paging: &Paging,
        render: fn(Challenges) -> Result<T>,
    ) -> Result<T> {
        let render = async || render(Page::clone(&*self.public(shared, filter, paging).await?));
        shared.once(("rendered", public_key(filter, paging)), render).await
    }

    async fn public(
        &self,
        shared: &Shared,
        filter: &ChallengeFilter,
        paging: &Paging,
    ) -> Result<Arc<Challenges>> {
        let ChallengeFilter { creator, kind, free_seat, .. } = *filter;
        let public = ChallengeFilter { creator, kind, free_seat, ..ChallengeFilter::default() };
        let read = async || self.list(&public, paging).await.map(Arc::new);
        shared.once(("read", public_key(filter, paging)), read).await
    }
}

/// All that the public part depends on.
fn public_key(
    filter: &ChallengeFilter,
    paging: &Paging,
) -> (Whose, Option<&'static str>, bool, Paging) {
    (filter.creator, filter.kind.map(Kind::id), filter.free_seat, paging.clone())
}

/// The page that one query for both parts would give.
fn merge(own: Challenges, public: &Challenges, paging: &Paging) -> Challenges {
    let mut items = [own.items, public.items.clone()].concat();
    items.sort_by_key(|challenge| Reverse(challenge.ordinal));
    items.dedup_by_key(|challenge| challenge.id);
    let mut page = Page::cut(items, paging, |last| vec![last.ordinal, 0]);
    // If nothing was cut off, a part that is full ends where the page does.
    page.next = page.next.or(own.next).or(public.next.clone());
    page
}
