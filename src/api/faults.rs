//! Makes a request fail as a sandbox has been told to. No other server runs any of this.

use std::time::Duration;

use actix_web::body::{BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::middleware::Next;
use actix_web::web::{Bytes, Data};
use actix_web::{HttpMessage, HttpResponse};
use futures_util::stream;

use super::call::Identity;
use super::problem::Problem;
use super::{Context, Contract, input};
use crate::model::sandbox::{Fault, FaultType};
use crate::model::{self, Caller, Error};

type Answer = Result<ServiceResponse<BoxBody>, actix_web::Error>;

pub async fn strike(
    context: Data<Context>,
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> Answer {
    let is_dropped = match Box::pin(befall(&context, &request)).await {
        Ok(is_dropped) => is_dropped,
        Err(error) => return Box::pin(refuse(&context, request, error)).await,
    };
    let response = next.call(request).await?.map_into_boxed_body();
    Ok(if is_dropped { response.into_response(cut_connection()) } else { response })
}

/// Does what comes before the request, and says whether its answer is to be dropped.
async fn befall(context: &Context, request: &ServiceRequest) -> model::Result<bool> {
    let Some(fault) = fault_for(context, request).await? else { return Ok(false) };
    tracing::info!(
        operation = fault.operation,
        fault = <&str>::from(fault.fault),
        "a fault strikes"
    );
    match fault.fault {
        FaultType::Unavailable => Err(Error::Unavailable("the sandbox was told to fail this")),
        FaultType::RateLimited => Err(Error::RateLimited {
            limit: "the sandbox was told to limit this".into(),
            retry_after: Duration::from_secs(1),
        }),
        FaultType::ExpiredToken => Err(Error::EXPIRED),
        FaultType::Delay => context.app.sandbox.delay(fault.delay()).await.map(|()| false),
        FaultType::DropAnswer => Ok(true),
    }
}

async fn fault_for(context: &Context, request: &ServiceRequest) -> model::Result<Option<Fault>> {
    let sandbox = &context.app.sandbox;
    let (method, path) = (request.method().as_str(), request.match_info().as_str());
    if !sandbox.has_fault(|_| true) {
        return Ok(None);
    }
    let operation = Contract::get()?.operation_at(method, path);
    let Some(operation) = operation.map(|it| it.id.as_str()) else { return Ok(None) };
    let mut user_id = None;
    if sandbox.has_fault(|fault| fault.operation == operation && fault.user.is_some()) {
        let caller = Option::<Caller>::identify(request.request(), &context.app).await;
        // A bad token is for the route to refuse.
        user_id = caller.ok().flatten().map(|caller| caller.user_id);
    }
    sandbox.take_fault(operation, user_id).await
}

async fn refuse(context: &Context, mut request: ServiceRequest, error: Error) -> Answer {
    // A refusal that left the body unread would cost the client its connection.
    let (payload, limit) = (request.take_payload(), (context.max_import_bytes, ""));
    input::bytes(request.request(), payload, limit, context.slow_client, |_| Ok(())).await.ok();
    Ok(request.error_response(Problem::from(error)))
}

/// When a body fails at once, actix closes the connection before it has sent the headers.
fn cut_connection() -> HttpResponse {
    HttpResponse::Ok().streaming(stream::iter([Err::<Bytes, _>("the answer is dropped")]))
}
