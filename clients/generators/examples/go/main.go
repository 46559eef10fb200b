// Play plays each game against the computer. Usage: go run . URL_OF_A_SANDBOX
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"

	parlor "example.org/parlor/client"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: play URL_OF_A_SANDBOX")
	}
	settings := parlor.NewConfiguration()
	settings.Servers = parlor.ServerConfigurations{{URL: os.Args[1]}}
	api, ctx := parlor.NewAPIClient(settings), context.Background()
	login, _, err := api.UsersAPI.CreateGuest(ctx).NewGuest(parlor.NewGuest{}).Execute()
	check(err)
	ctx = context.WithValue(ctx, parlor.ContextAccessToken, login.AccessToken)

	holdem, ulti := parlor.NewHoldemSetupWithDefaults(), parlor.NewUltiSetupWithDefaults()
	holdem.SetDeals(2)
	ulti.SetDeals(1)
	play(ctx, api, parlor.Setup{ChessSetup: parlor.NewChessSetupWithDefaults()}, "bot:1")
	play(ctx, api, parlor.Setup{ReversiSetup: parlor.NewReversiSetupWithDefaults()}, "bot:1")
	play(ctx, api, parlor.Setup{TictactoeSetup: parlor.NewTictactoeSetupWithDefaults()}, "bot:1")
	play(ctx, api, parlor.Setup{HoldemSetup: holdem}, "bot:1")
	play(ctx, api, parlor.Setup{UltiSetup: ulti}, "bot:1", "bot:1")

	pig, goal := parlor.NewCustomSetupWithDefaults(), any(20)
	pig.SetGame("pig")
	pig.SetOptions(map[string]*any{"goal": &goal})
	play(ctx, api, parlor.Setup{CustomSetup: pig}, "bot:1")
}

func play(ctx context.Context, api *parlor.APIClient, setup parlor.Setup, opponents ...string) {
	terms := parlor.NewChallengeRequest(setup)
	terms.SetOpponents(opponents)
	terms.SetSeat(0)
	terms.SetSeed(1)
	challenge, _, err := api.ChallengesAPI.CreateChallenge(ctx).ChallengeRequest(*terms).Execute()
	check(err)
	id := challenge.GetGameId()
	game, _, err := api.GamesAPI.GetGame(ctx, id).Until(parlor.GAMEUNTIL_MY_TURN).Wait(30).Execute()
	check(err)

	_, _, err = api.GamesAPI.PlayMove(ctx, id).MoveRequest(*parlor.NewMoveRequest("dance")).Execute()
	if code(err) != "malformed_move" && code(err) != "illegal_move" {
		log.Fatal("expected a refused move, got ", err)
	}
	fmt.Printf("%s: dance is not a move\n", game.Kind)

	for game.Status == "active" {
		if len(game.LegalMoves) == 0 {
			game, _, err = api.GamesAPI.GetGame(ctx, id).Until(parlor.GAMEUNTIL_MY_TURN).Wait(30).Execute()
		} else {
			move := parlor.NewMoveRequest(game.LegalMoves[0])
			move.SetVersion(game.Version)
			game, _, err = api.GamesAPI.PlayMove(ctx, id).MoveRequest(*move).Wait(30).Execute()
		}
		check(err)
	}

	result := game.GetResult()
	fmt.Printf("  %s (%s), %s\n", result.Players[0].Outcome, result.Termination, describe(game.State))
	deals, _, err := api.GamesAPI.ListDeals(ctx, id).Execute()
	check(err)
	for _, deal := range deals.Items {
		switch deal := deal.GetActualInstance().(type) {
		case *parlor.HoldemDeal:
			fmt.Println("  a pot of", deal.Pot)
		case *parlor.UltiDeal:
			fmt.Println("  a contract of", deal.Contract.Name)
		default:
			fmt.Println("  a deal of an unknown kind")
		}
	}
}

func describe(state parlor.State) string {
	switch state := state.GetActualInstance().(type) {
	case *parlor.ChessState:
		return "position " + state.Fen
	case *parlor.ReversiState:
		return fmt.Sprint("discs ", state.Discs[0])
	case *parlor.TictactoeState:
		return "board " + state.Board
	case *parlor.HoldemState:
		return fmt.Sprint("chips ", state.Stacks[0])
	case *parlor.UltiState:
		return fmt.Sprint("score ", state.Scores[0])
	case *parlor.CustomState:
		return fmt.Sprint("goal ", state.View.(map[string]any)["goal"])
	default:
		return "a state of an unknown kind"
	}
}

// code is the code of a refusal, and empty for any other error.
func code(err error) string {
	var refusal *parlor.GenericOpenAPIError
	if !errors.As(err, &refusal) {
		return ""
	}
	problem, _ := refusal.Model().(parlor.Problem)
	return problem.Code
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
