//! Plays each game against the computer. Usage: cargo run URL_OF_A_SANDBOX

use parlor_client::apis::Error;
use parlor_client::apis::challenges_api::{CreateChallengeParams, create_challenge};
use parlor_client::apis::configuration::Configuration;
use parlor_client::apis::games_api::{self, GetGameParams, ListDealsParams, PlayMoveParams};
use parlor_client::apis::users_api::{CreateGuestParams, create_guest};
use parlor_client::models::*;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result {
    let base_path = std::env::args().nth(1).ok_or("usage: play URL_OF_A_SANDBOX")?;
    let mut api = Configuration { base_path, ..Default::default() };
    let login = create_guest(&api, CreateGuestParams { new_guest: NewGuest::new() })?;
    api.bearer_access_token = Some(login.access_token);

    let holdem = HoldemSetup { deals: Some(Some(2)), ..Default::default() };
    let ulti = UltiSetup { deals: Some(1), ..Default::default() };
    let options = Some(Some([("goal".into(), 20.into())].into()));
    let pig = CustomSetup { game: "pig".into(), options, ..Default::default() };
    play(&api, Setup::Chess(Default::default()), 1)?;
    play(&api, Setup::Reversi(Default::default()), 1)?;
    play(&api, Setup::Tictactoe(Default::default()), 1)?;
    play(&api, Setup::Holdem(holdem), 1)?;
    play(&api, Setup::Ulti(ulti), 2)?;
    play(&api, Setup::Custom(pig), 1)
}

fn play(api: &Configuration, setup: Setup, bots: usize) -> Result {
    let new_challenge = NewChallenge {
        opponents: Some(Some(vec!["bot:1".into(); bots])),
        seat: Some(Some(0)),
        seed: Some(Some(1)),
        ..NewChallenge::new(AnySetup::Setup(setup))
    };
    let terms = CreateChallengeParams { new_challenge, idempotency_key: None };
    let id = create_challenge(api, terms)?.game_id.ok_or("the game has not started")?;
    let my_turn = GetGameParams {
        id: id.clone(),
        until: Some(GameUntil::MyTurn),
        wait: Some(30.0),
        ply: None,
        after_version: None,
        if_none_match: None,
    };
    let send = |text: &str, version: i64| {
        let new_move = NewMove { version: Some(Some(version)), ..NewMove::new(text.into()) };
        let params = PlayMoveParams { id: id.clone(), new_move, wait: Some(30.0) };
        games_api::play_move(api, params).map_err(Box::new)
    };
    let mut game = games_api::get_game(api, my_turn.clone())?;

    match send("dance", game.version) {
        Err(error)
            if matches!(code(&error).as_deref(), Some("malformed_move" | "illegal_move")) =>
        {
            println!("{}: dance is not a move", game.kind);
        }
        other => return Err(format!("expected a refused move, got {other:?}").into()),
    }

    while game.status == "active" {
        game = match game.legal_moves.first() {
            Some(first) => send(first, game.version)?,
            None => games_api::get_game(api, my_turn.clone())?,
        };
    }

    let result = game.result.ok_or("the game has no result")?;
    println!("  {} ({}), {}", result.players[0].outcome, result.termination, describe(game.state));
    let first_page = ListDealsParams { id, limit: None, cursor: None, if_none_match: None };
    for deal in games_api::list_deals(api, first_page)?.items {
        match deal {
            AnyFinishedDeal::FinishedDeal(FinishedDeal::Holdem(deal)) => {
                println!("  a pot of {}", deal.pot);
            }
            AnyFinishedDeal::FinishedDeal(FinishedDeal::Ulti(deal)) => {
                println!("  a contract of {}", deal.contract.name);
            }
            _ => println!("  a deal of an unknown kind"),
        }
    }
    Ok(())
}

fn describe(state: AnyState) -> String {
    match state {
        AnyState::State(State::Chess(state)) => format!("position {}", state.fen),
        AnyState::State(State::Reversi(state)) => format!("discs {}", state.discs[0]),
        AnyState::State(State::Tictactoe(state)) => format!("board {}", state.board),
        AnyState::State(State::Holdem(state)) => format!("chips {}", state.stacks[0]),
        AnyState::State(State::Ulti(state)) => format!("score {}", state.scores[0]),
        AnyState::State(State::Custom(state)) => {
            format!("goal {}", state.view.unwrap_or_default()["goal"])
        }
        _ => "a state of an unknown kind".into(),
    }
}

/// The code of a refusal. Its `entity` is of no use, as it is `Status400` whatever the status.
fn code<T>(error: &Error<T>) -> Option<String> {
    let Error::ResponseError(refusal) = error else { return None };
    serde_json::from_str::<Problem>(&refusal.content).ok().map(|problem| problem.code)
}
