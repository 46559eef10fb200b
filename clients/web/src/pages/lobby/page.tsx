import { GamesToWatch, Mine, Online, OpenTables } from "./lists";
import { NewGame } from "./new-game";
import { QuickPlay } from "./quick";
import "./lobby.css";

export function Lobby() {
  return (
    <>
      <h1>Pull up a chair</h1>
      <div class="columns wide-first lobby">
        <div>
          <QuickPlay />
          <div class="lobby-form">
            <NewGame />
          </div>
        </div>
        <div>
          <div class="lobby-mine">
            <Mine />
          </div>
          <OpenTables />
          <GamesToWatch />
          <Online />
        </div>
      </div>
    </>
  );
}
