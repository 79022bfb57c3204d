import { Arranger } from "./arranger";
import { Overview } from "./overview";
import { OwnSolution } from "./own-solution";
import { Painter } from "./painter";
import { Player } from "./player";
import { Reviser } from "./reviser";
import { Varier } from "./varier";
import type { Workbench } from "./workbench";

/** The workbench, and all the tools that work on its open file. */
export interface Desk {
  bench: Workbench;
  player: Player;
  reviser: Reviser;
  painter: Painter;
  varier: Varier;
  arranger: Arranger;
  overview: Overview;
  ownSolution: OwnSolution;
}

export function deskFor(bench: Workbench): Desk {
  const [player, reviser] = [new Player(bench), new Reviser(bench)];
  return {
    bench,
    player,
    reviser,
    painter: new Painter(bench, reviser),
    varier: new Varier(bench, reviser),
    arranger: new Arranger(bench, reviser),
    overview: new Overview(bench),
    ownSolution: new OwnSolution(bench, player, reviser),
  };
}
