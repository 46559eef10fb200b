import java.io.IOException;
import java.util.List;
import java.util.Map;
import parlor.client.ApiClient;
import parlor.client.ApiException;
import parlor.client.api.ChallengesApi;
import parlor.client.api.GamesApi;
import parlor.client.api.UsersApi;
import parlor.client.model.*;

/** Plays each game against the computer. Usage: java Play URL_OF_A_SANDBOX */
public final class Play {
    private static final double WAIT_S = 30;
    private final ApiClient api = new ApiClient();

    private Play(String url) throws ApiException {
        api.updateBaseUri(url);
        String token = new UsersApi(api).createGuest(new NewGuest()).getAccessToken();
        api.setRequestInterceptor(request -> request.header("Authorization", "Bearer " + token));
    }

    public static void main(String[] args) throws ApiException, IOException {
        if (args.length != 1) {
            throw new IllegalArgumentException("usage: java Play URL_OF_A_SANDBOX");
        }
        Play guest = new Play(args[0]);
        guest.play(new ChessSetup(), "bot:1");
        guest.play(new ReversiSetup(), "bot:1");
        guest.play(new TictactoeSetup(), "bot:1");
        guest.play(new HoldemSetup().deals(2), "bot:1");
        guest.play(new UltiSetup().deals(1), "bot:1", "bot:1");
        guest.play(new CustomSetup().game("pig").options(Map.of("goal", 20)), "bot:1");
    }

    private void play(Setup setup, String... opponents) throws ApiException, IOException {
        NewChallenge terms = new NewChallenge().setup(setup).opponents(List.of(opponents)).seat(0).seed(1L);
        String id = new ChallengesApi(api).createChallenge(terms, null).getGameId();
        GamesApi games = new GamesApi(api);
        Game game = awaitTurn(id);

        try {
            games.playMove(id, new NewMove().move("dance"), null);
            throw new IllegalStateException("expected a refused move");
        } catch (ApiException refusal) {
            Problem problem = api.getObjectMapper().readValue(refusal.getResponseBody(), Problem.class);
            if (!List.of("malformed_move", "illegal_move").contains(problem.getCode())) {
                throw refusal;
            }
            System.out.println(game.getKind() + ": dance is not a move");
        }

        while (game.getStatus().equals("active")) {
            if (game.getLegalMoves().isEmpty()) {
                game = awaitTurn(id);
            } else {
                NewMove move = new NewMove().move(game.getLegalMoves().get(0)).version(game.getVersion());
                game = games.playMove(id, move, WAIT_S);
            }
        }

        GameResult result = game.getResult();
        String outcome = result.getPlayers().get(0).getOutcome();
        System.out.printf("  %s (%s), %s%n", outcome, result.getTermination(), describe(game.getState()));
        for (FinishedDeal deal : games.listDeals(id, null, null, null).getItems()) {
            if (deal instanceof HoldemDeal holdem) {
                System.out.println("  a pot of " + holdem.getPot());
            } else if (deal instanceof UltiDeal ulti) {
                System.out.println("  a contract of " + ulti.getContract().getName());
            } else {
                System.out.println("  a deal of an unknown kind");
            }
        }
    }

    private Game awaitTurn(String id) throws ApiException {
        return new GamesApi(api).getGame(id, null, null, GameUntil.MY_TURN, WAIT_S, null);
    }

    private static String describe(State state) {
        if (state instanceof ChessState chess) {
            return "position " + chess.getFen();
        } else if (state instanceof ReversiState reversi) {
            return "discs " + reversi.getDiscs().get(0);
        } else if (state instanceof TictactoeState tictactoe) {
            return "board " + tictactoe.getBoard();
        } else if (state instanceof HoldemState holdem) {
            return "chips " + holdem.getStacks().get(0);
        } else if (state instanceof UltiState ulti) {
            return "score " + ulti.getScores().get(0);
        } else if (state instanceof CustomState custom && custom.getView() instanceof Map<?, ?> view) {
            return "goal " + view.get("goal");
        }
        return "a state of an unknown kind";
    }
}
