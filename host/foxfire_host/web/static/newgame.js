// The question that comes before any new game: which, and with what options.

import { byId, fillList, html } from "./dom.js";
import { typeAndTidy } from "./link.js";

export const start = (spec) => typeAndTidy(`new ${spec}`);

function optionList({ key, name, usual, values }, chosen = usual) {
  const select = html("select", { name: key });
  fillList(select, values, chosen);
  return html("label", {}, name, select);
}

export function listenToNewGame(view) {
  const [dialog, list, { games }] = [byId("new-game"), byId("choose-game"), view.fixtures];
  const present = () => (list.value === view.game.name ? view.game.options : {});

  function showOptions() {
    const lists = games[list.selectedIndex].options.map((each) => optionList(each, present()[each.key]));
    byId("options").replaceChildren(...lists);
  }

  function chosenSpec() {
    const lists = [...byId("options").querySelectorAll("select")];
    const isSame = list.value === view.game.name && lists.every(({ name, value }) => present()[name] === value);
    return isSame ? view.game.spec : [list.value, ...lists.map(({ name, value }) => `${name}=${value}`)].join(" ");
  }

  list.addEventListener("change", showOptions);
  byId("again").addEventListener("click", () => {
    fillList(list, games.map(({ name, title }) => [name, title]), view.game.name);
    showOptions();
    dialog.showModal();
  });
  byId("cancel").addEventListener("click", () => dialog.close());
  byId("start").addEventListener("click", (event) => {
    if (event.detail > 1) return; // a double click opened the question, and has not answered it
    start(chosenSpec());
    dialog.close();
  });
}

export function showStakes({ game, moves, over }) {
  const isUnderWay = moves.length > 0 && !over;
  byId("stakes").textContent = isUnderWay ? `This ends your game of ${game.title}, which is not over.` : "";
  byId("cancel").textContent = isUnderWay ? "Keep playing" : "Cancel";
}
