//! One extractor for a whole request, so that its faults are always found in the same order:
//! the token, its scope, the rate limit, the query, the body.

use std::str::FromStr;
use std::time::Duration;

use actix_web::dev::Payload;
use actix_web::http::{Method, header};
use actix_web::web::Data;
use actix_web::{FromRequest, HttpRequest};
use futures_util::future::LocalBoxFuture;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::problem::{Problem, Result};
use super::{Context, address, fingerprint, input, scopes};
use crate::app::App;
use crate::limits::{Allowance, Spender};
use crate::model::{self, Caller, Error, Paging, UserId};
use crate::rules::Millis;

/// A request from `Who`, with its query and JSON body.
pub struct Call<Who, Query = Nothing, Body = Nothing> {
    pub who: Who,
    pub query: Query,
    pub body: Body,
    pub request: HttpRequest,
    pub(super) fingerprint: Option<u128>,
    context: Data<Context>,
}

/// A query or body that takes no fields.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Nothing {}

/// What a body is read into.
pub trait FromBody: Sized {
    fn read(request: &HttpRequest, bytes: &[u8]) -> Result<Self>;
}

impl<T: DeserializeOwned> FromBody for T {
    fn read(_: &HttpRequest, bytes: &[u8]) -> Result<Self> {
        input::json(bytes)
    }
}

/// A route that ignores tokens, so that a stale one can't get in the way of logging in. Any rate
/// limit is up to the use case.
pub struct Anyone;

/// Like [`Anyone`], for signing up and logging in, which are limited by address.
pub struct Newcomer;

/// A caller who sends a move. Only the requests that play none are limited.
pub struct Mover(pub Caller);

pub trait Identity: Sized {
    async fn identify(request: &HttpRequest, app: &App) -> model::Result<Self>;

    /// Whose rate limit the request counts toward. Without a user it is its address's.
    fn user(&self) -> Option<Caller> {
        None
    }

    fn allowance(method: &Method) -> Option<Allowance> {
        Some(usual_allowance(method))
    }
}

fn usual_allowance(method: &Method) -> Allowance {
    if method == Method::GET { Allowance::Reads } else { Allowance::Writes }
}

fn spender(request: &HttpRequest, context: &Context, user: Option<Caller>) -> Spender {
    match user {
        Some(caller) => Spender::User(caller.user_id),
        None => Spender::at(address::of_client(request, &context.trusted_proxies)),
    }
}

/// Counts a request that is refused before anything else has counted it, and gives its answer.
fn count(
    request: &HttpRequest,
    context: &Context,
    user: Option<Caller>,
    refusal: Problem,
) -> Problem {
    let spender = spender(request, context, user);
    context
        .rates
        .spend(usual_allowance(request.method()), spender)
        .map_or_else(Into::into, |()| refusal)
}

/// A request with a bad token counts toward its address's limit.
pub async fn identify<Who: Identity>(request: &HttpRequest, context: &Context) -> Result<Who> {
    let who = Who::identify(request, &context.app).await.map_err(|error| match error {
        Error::Unauthenticated(_) | Error::Sanctioned(_) => {
            count(request, context, None, error.into())
        }
        error => error.into(),
    })?;
    let allowed = who.user().map_or(Ok(()), |caller| scopes::check(request, caller));
    allowed.map_err(|error| count(request, context, who.user(), error.into()))?;
    Ok(who)
}

impl Identity for Anyone {
    async fn identify(_: &HttpRequest, _: &App) -> model::Result<Self> {
        Ok(Self)
    }

    fn allowance(_: &Method) -> Option<Allowance> {
        None
    }
}

impl Identity for Newcomer {
    async fn identify(_: &HttpRequest, _: &App) -> model::Result<Self> {
        Ok(Self)
    }

    fn allowance(_: &Method) -> Option<Allowance> {
        Some(Allowance::Logins)
    }
}

impl Identity for Mover {
    async fn identify(request: &HttpRequest, app: &App) -> model::Result<Self> {
        Caller::identify(request, app).await.map(Self)
    }

    fn user(&self) -> Option<Caller> {
        Some(self.0)
    }

    fn allowance(_: &Method) -> Option<Allowance> {
        None
    }
}

impl Identity for Option<Caller> {
    async fn identify(request: &HttpRequest, app: &App) -> model::Result<Self> {
        let Some(value) = request.headers().get(header::AUTHORIZATION) else { return Ok(None) };
        match value.to_str().ok().and_then(|value| value.split_once(' ')) {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
                Ok(Some(app.authenticator.authenticate(token.trim()).await?))
            }
            _ => Err(Error::Unauthenticated("the header must read Authorization: Bearer TOKEN")),
        }
    }

    fn user(&self) -> Option<Caller> {
        *self
    }
}

pub const TOKEN_NEEDED: Error = Error::Unauthenticated(
    "this needs the header Authorization: Bearer TOKEN; POST /v1/guests gives a token",
);

impl Identity for Caller {
    async fn identify(request: &HttpRequest, app: &App) -> model::Result<Self> {
        Option::identify(request, app).await?.ok_or(TOKEN_NEEDED)
    }

    fn user(&self) -> Option<Caller> {
        Some(*self)
    }
}

impl<Who, Query, Body> Call<Who, Query, Body> {
    pub fn app(&self) -> &App {
        &self.context.app
    }

    pub fn now(&self) -> Millis {
        self.context.clock.now()
    }

    /// Where the caller finds the web client, without a slash at the end.
    pub fn site(&self) -> String {
        self.context.public_url.clone().unwrap_or_else(|| {
            let asked = self.request.connection_info();
            format!("{}://{}", asked.scheme(), asked.host())
        })
    }

    /// How long the client may take to go on reading.
    pub fn patience(&self) -> Duration {
        self.context.slow_client
    }

    pub fn path(&self, name: &str) -> &str {
        // No stored value holds a NUL, and PostgreSQL would refuse to look for one.
        self.request.match_info().get(name).filter(|value| !value.contains('\0')).unwrap_or("-")
    }

    /// The id in the path.
    pub fn id<Id: FromStr<Err = Error>>(&self) -> model::Result<Id> {
        self.path("id").parse()
    }

    /// A path segment that names one of a few things.
    pub fn path_as<T: FromStr>(&self, name: &str, what: &'static str) -> Result<T> {
        self.path(name).parse().map_err(|_| Error::NotFound(what).into())
    }
}

impl<Who: Identity, Query, Body> Call<Who, Query, Body> {
    /// The caller, or without a token its address.
    pub fn spender(&self) -> Spender {
        spender(&self.request, &self.context, self.who.user())
    }

    /// The person whose name is in the path.
    pub async fn named_user(&self) -> model::Result<UserId> {
        self.app().users.person(self.who.user(), self.path("username")).await
    }

    /// Counts one more request, for a route that does the work of several.
    pub fn spend(&self, allowance: Allowance) -> model::Result<()> {
        self.context.rates.spend(allowance, self.spender())
    }

    /// Counts work that has been done already, and gives the time until the limit allows for it.
    pub fn charge(&self, allowance: Allowance, count: u32) -> Duration {
        self.context.rates.charge(allowance, self.spender(), count)
    }

    /// Counts a refusal on a route that has no allowance of its own.
    pub fn count(&self, refusal: Error) -> Problem {
        count(&self.request, &self.context, self.who.user(), refusal.into())
    }
}

impl<Who, Query: input::Paged> Call<Who, Query> {
    pub fn paging(&self) -> Result<Paging> {
        input::paging(&self.request, &self.query)
    }
}

impl<Query, Body> Call<Option<Caller>, Query, Body> {
    pub fn user_id(&self) -> Option<UserId> {
        self.who.map(|caller| caller.user_id)
    }
}

impl<Who, Query, Body> FromRequest for Call<Who, Query, Body>
where
    Who: Identity + 'static,
    Query: DeserializeOwned + 'static,
    Body: FromBody + 'static,
{
    type Error = Problem;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let (request, payload) = (request.clone(), payload.take());
        Box::pin(async move {
            let Admitted { who, bytes, context } = admit::<Who>(&request, payload).await?;
            let parse = || {
                let (query, bytes) = (input::query(request.query_string())?, bytes?);
                Ok((query, Body::read(&request, &bytes)?, fingerprint::of_json(&request, &bytes)))
            };
            let (query, body, fingerprint) = parse().map_err(|refusal| {
                let is_counted = Who::allowance(request.method()).is_some();
                if is_counted { refusal } else { count(&request, &context, who.user(), refusal) }
            })?;
            Ok(Self { who, query, body, request, fingerprint, context })
        })
    }
}

/// A request whose token and rate limit have been checked.
struct Admitted<Who> {
    who: Who,
    bytes: Result<Vec<u8>>,
    context: Data<Context>,
}

/// It is boxed, and apart from the query and the body, so that it isn't compiled for every route.
fn admit<Who: Identity>(
    request: &HttpRequest,
    payload: Payload,
) -> LocalBoxFuture<'_, Result<Admitted<Who>>> {
    Box::pin(async move {
        let context = request.app_data::<Data<Context>>().ok_or(Error::Internal)?.clone();
        // A refusal that left the body unread would cost the client its connection.
        let limit = (context.max_body_bytes, "--max-body-bytes");
        let bytes = input::bytes(request, payload, limit, context.slow_client, |_| Ok(())).await;
        let who: Who = identify(request, &context).await?;
        if let Some(allowance) = Who::allowance(request.method()) {
            context.rates.spend(allowance, spender(request, &context, who.user()))?;
        }
        Ok(Admitted { who, bytes, context })
    })
}
