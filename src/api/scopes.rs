//! The scope that each operation needs. Both the check and the contract read it here.

use actix_web::HttpRequest;

use crate::model::Scope::{Account, Chat, Moderate, Play, Read};
use crate::model::{Caller, Error, Result, Scope, Scopes};

/// A token needs one of these, or nothing if there are none. For an operation that is missing here,
/// the contract can't be made.
#[rustfmt::skip]
pub fn of(operation: &str) -> Option<&'static [Scope]> {
    Some(match operation {
        "logout" => &[],

        "export_game" | "export_saved_game" | "export_user_games" | "get_board" | "get_challenge"
        | "get_drawing" | "get_game" | "get_inbox" | "get_leaderboard" | "get_me" | "get_result"
        | "get_saved_drawing" | "get_saved_game" | "get_updates" | "get_user" | "list_challenges"
        | "list_deals" | "list_game_kinds" | "list_games" | "list_messages" | "list_moves"
        | "list_ratings" | "list_results" | "list_saved_games" | "list_saved_moves"
        | "list_spectators" | "list_ulti_contracts" | "list_users" | "stream_updates"
        | "export_tournament" | "get_tournament" | "list_pairings" | "list_standings"
        | "list_tournaments" | "get_review" | "get_saved_review" => &[Read],

        "abort" | "accept_challenge" | "accept_offer" | "cancel_offer" | "create_challenge"
        | "decline_challenge" | "delete_saved_game" | "delete_saved_games" | "import_games"
        | "make_offer" | "play_move" | "rematch" | "rename_saved_game" | "resign"
        | "resume_saved_game" | "save_game" | "seek" | "withdraw_challenge"
        | "create_tournament" | "join_tournament" | "leave_tournament" | "rule_on_pairing"
        | "start_tournament" | "review_game" | "review_saved_game" => &[Play],

        "create_report" | "send_message" => &[Chat],

        "block_user" | "create_token" | "delete_me" | "delete_token" | "export_me" | "list_blocks"
        | "list_tokens" | "request_email_confirmation" | "unblock_user" | "update_me" => &[Account],

        "close_report" | "create_invitation" | "delete_invitation" | "impose_sanction"
        | "lift_sanction" | "list_audit" | "list_invitations" | "list_reports" | "list_sanctions"
        | "set_role" => &[Moderate],

        "delete_message" => &[Chat, Moderate],
        "cancel_tournament" | "update_tournament" => &[Play, Moderate],

        _ => return None,
    })
}

pub fn check(request: &HttpRequest, Caller { scopes, .. }: Caller) -> Result<()> {
    if scopes == Scopes::ALL {
        return Ok(());
    }
    // A route outside the contract brings its scope along.
    let needed = request.app_data::<Scope>().map(std::slice::from_ref);
    let needed = needed.or_else(|| request.match_name().and_then(of));
    match needed.ok_or_else(|| Error::internal("an operation has no scope"))? {
        all @ [first, ..] if !all.iter().any(|&one| scopes.contains(one)) => scopes.require(*first),
        _ => Ok(()),
    }
}
