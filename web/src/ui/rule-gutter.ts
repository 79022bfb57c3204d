import { RangeSet, StateEffect, StateField, type Extension, type Text } from "@codemirror/state";
import { gutter, GutterMarker } from "@codemirror/view";

class RuleMarker extends GutterMarker {
  readonly #isAvoided: boolean;

  constructor(isAvoided: boolean) {
    super();
    this.#isAvoided = isAvoided;
  }

  override toDOM(): Node {
    const marker = document.createElement("span");
    marker.className = this.#isAvoided ? "rule-marker avoided" : "rule-marker";
    marker.title = this.#isAvoided ? "Allow this rule again" : "Solve without this rule";
    return marker;
  }
}

const [ALLOWED, AVOIDED] = [new RuleMarker(false), new RuleMarker(true)];
const setMarkers = StateEffect.define<RangeSet<GutterMarker>>();

const markers = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty as RangeSet<GutterMarker>,
  update: (old, { effects, changes }) =>
    effects.find((effect) => effect.is(setMarkers))?.value ?? old.map(changes),
});

/** Puts a switch beside each rule of a game. `onClick` gets the number of any line that is clicked. */
export function ruleGutter(onClick: (line: number) => void): Extension {
  return [
    markers,
    gutter({
      markers: (view) => view.state.field(markers),
      domEventHandlers: {
        click: (view, { from }) => {
          onClick(view.state.doc.lineAt(from).number);
          return true;
        },
      },
    }),
  ];
}

export function markingRules(doc: Text, lines: number[], avoided: number[]): StateEffect<unknown> {
  const ranges = lines
    .filter((line) => line <= doc.lines)
    .map((line) => (avoided.includes(line) ? AVOIDED : ALLOWED).range(doc.line(line).from));
  return setMarkers.of(RangeSet.of(ranges));
}
