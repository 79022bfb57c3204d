import type { JSX } from "preact";
import type { Desk } from "../model/desk";
import type { Player } from "../model/player";
import { counted } from "../words";
import { Button } from "./parts";
import { Banner, progressInWords } from "./verdict";

/** Says why a hint that was asked for is not shown. It is empty if there is nothing to explain. */
export function hintInWords({ hints, currentGame }: Player): string {
  if (!hints.isWanted.value || hints.move.value || currentGame.value?.status !== "playing")
    return "";
  const result = hints.search.value.current.value;
  if (!result) return "Looking for a hint…";
  return result.answer?.verdict === "unsolvable"
    ? "There is no hint, as no move leads to a win."
    : "There is no hint, as no solution was found from here.";
}

/** Whether the game being played can still be won. */
export function Outlook({ desk: { player, ownSolution } }: { desk: Desk }): JSX.Element {
  const name = "Outlook";
  const game = player.currentGame.value;
  if (!game) return <Banner name={name} tone="busy" title="Thinking…" detail="" />;
  if (game.status === "won")
    return (
      <Banner name={name} tone="good" title="Won!" detail={`In ${game.score}.`}>
        <Button onClick={() => ownSolution.keep(game.moves)}>Keep my moves as the solution</Button>
        <Button onClick={() => void ownSolution.shorten(game.moves)}>Shorten them</Button>
      </Banner>
    );

  const search = player.hints.search.value;
  const { answer, error, isStopped } = search.current.value ?? {};
  if (game.status === "lost" || answer?.verdict === "unsolvable") {
    const isDeadEnd = game.moves.length > 0 && !player.hints.isUnsolvable.value;
    return (
      <Banner
        name={name}
        tone="bad"
        title={isDeadEnd ? "Can no longer be won" : "Cannot be won"}
        detail={isDeadEnd ? "Undo or restart." : ""}
      />
    );
  }
  const stop = search.isSlow.value && <Button onClick={() => search.stop()}>Stop</Button>;
  const continuation = player.hints.continuation.value;
  if (continuation) {
    const detail =
      answer?.verdict === "optimal"
        ? `in ${counted(answer.length ?? 0, "more move")}`
        : `in ${counted(continuation.length, "more move")} or fewer`;
    return (
      <Banner name={name} tone="good" title="Can be won" detail={detail}>
        {stop}
      </Banner>
    );
  }
  if (answer ?? error ?? isStopped) {
    const cause = answer?.detail ?? error ?? "you stopped the search";
    const detail = `whether it can be won, because ${cause.split(";")[0] ?? cause}.`;
    return <Banner name={name} tone="unsure" title="Not known" detail={detail} />;
  }
  return (
    <Banner
      name={name}
      tone="busy"
      title="Thinking…"
      detail={progressInWords(search.progress.value)}
    >
      {stop}
    </Banner>
  );
}
