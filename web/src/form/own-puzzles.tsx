/** The teacher's own puzzles, which come before the scrambles. */

import { asText, merged, withSpec } from "../choices/choices";
import { PUZZLE_KEYS } from "../choices/link";
import type { SpecData } from "../engine/protocol";
import { FieldSet, goTo, TextField } from "../widgets/field";
import { useSession } from "../widgets/session";
import { wordingOf } from "../widgets/wording";

export function OwnPuzzles() {
  const { choices, change, replace } = useSession();
  const { puzzles } = choices.spec;
  const edit = (index: number, changes: SpecData["values"]) =>
    change((old) => {
      const edited = old.spec.puzzles.map((puzzle, at) => (at === index ? merged(puzzle, changes) : puzzle));
      return withSpec(old, { puzzles: edited });
    });
  const add = () => {
    change((old) => withSpec(old, { puzzles: [...old.spec.puzzles, {}] }));
    setTimeout(() => goTo(`puzzle.${puzzles.length}.shifts`));
  };
  const remove = (index: number) => {
    replace(`Your puzzle ${index + 1} was removed.`, (old) => withSpec(old, { puzzles: puzzles.toSpliced(index, 1) }));
    goTo("puzzle");
  };
  return (
    <FieldSet field="puzzle" wording={{ label: "Puzzles that you choose", hint: "They come first, in this order." }}>
      {puzzles.map((puzzle, index) => (
        <div class="card">
          <FieldSet field={`puzzle.${index}`} wording={{ label: `Puzzle ${index + 1}` }}>
            {PUZZLE_KEYS.map((key) => (
              <TextField
                key={key}
                field={`puzzle.${index}.${key}`}
                wording={{ ...wordingOf(`puzzle.${key}`), ...(index > 0 && { hint: undefined }) }}
                text={asText(puzzle[key])}
                onText={(text) => edit(index, { [key]: text })}
              />
            ))}
          </FieldSet>
          <button type="button" class="quiet" onClick={() => remove(index)}>
            Remove puzzle {index + 1}
          </button>
        </div>
      ))}
      <div class="buttons">
        <button type="button" onClick={add}>
          Add a puzzle
        </button>
      </div>
    </FieldSet>
  );
}
