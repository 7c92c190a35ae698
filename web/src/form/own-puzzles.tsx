/** The teacher's own puzzles, which come before the scrambles. */

import { asText, COUNT, merged, withSpec } from "../choices/choices";
import { PUZZLE_KEYS } from "../choices/link";
import { withValues } from "../choices/values";
import type { SpecData } from "../engine/protocol";
import { Button } from "../widgets/button";
import { FieldSet, TextField } from "../widgets/field";
import { goTo, goToSoon } from "../widgets/field-id";
import { useRemarks, useSession } from "../widgets/session";
import { say } from "../words/catalogue";
import { wordingOf } from "../words/settings";

export function OwnPuzzles() {
  const { choices, change, replace } = useSession();
  const count = useRemarks().inEffect(COUNT);
  const { puzzles } = choices.spec;
  const edit = (index: number, changes: SpecData["values"]) =>
    change((old) => {
      const edited = old.spec.puzzles.map((puzzle, at) => (at === index ? merged(puzzle, changes) : puzzle));
      return withSpec(old, { puzzles: edited });
    });
  const add = () => {
    // With no count, the library would print her puzzles alone.
    change((old) =>
      withSpec(count ? withValues(old, { [COUNT]: count }) : old, { puzzles: [...old.spec.puzzles, {}] }),
    );
    goToSoon(`puzzle.${puzzles.length}.shifts`);
  };
  const remove = (index: number) => {
    replace(say("remove-puzzle.done", { number: index + 1 }), (old) =>
      withSpec(old, { puzzles: puzzles.toSpliced(index, 1) }),
    );
    goTo("puzzle");
  };
  return (
    <FieldSet field="puzzle" wording={wordingOf("puzzle")}>
      {puzzles.map((puzzle, index) => (
        <div class="card">
          <FieldSet field={`puzzle.${index}`} wording={{ label: say("puzzle-numbered", { number: index + 1 }) }}>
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
          <Button says="remove-puzzle" values={{ number: index + 1 }} look="quiet" onClick={() => remove(index)} />
        </div>
      ))}
      <div class="buttons">
        <Button says="add-puzzle" onClick={add} />
      </div>
    </FieldSet>
  );
}
