/** Choosing the columns that hold the names and the groups. They are given by number, which is never in doubt. */

import { GROUP_COLUMN, NAME_COLUMNS } from "../choices/files";
import { withValues } from "../choices/values";
import type { Column, Reading, Value } from "../engine/protocol";
import { Field, FieldSet, useTies } from "../widgets/field";
import { Fold } from "../widgets/fold";
import { useRemarks, useSession } from "../widgets/session";
import { say } from "../words/catalogue";
import { wordingOf } from "../words/settings";

const NO_GROUPS = "none";

function nameOf({ number, heading }: Column): string {
  return heading ?? say("column-numbered", { number });
}

function options(columns: Column[]) {
  return columns.map((column) => (
    <option key={column.number} value={column.number}>
      {nameOf(column)} ({column.examples.join(", ") || say("column-empty")})
    </option>
  ));
}

export function Columns({ reading: { columns, nameColumns, groupColumn } }: { reading: Reading }) {
  const { change } = useSession();
  const field = useRemarks().problem?.field;
  const groupTies = useTies(GROUP_COLUMN);
  const set = (key: string, value: Value) => change((old) => withValues(old, { [key]: value }));
  const parts = nameColumns.map(String);
  const setPart = (index: number, number: string) => {
    const chosen = parts.toSpliced(index, 1, number).filter((part) => part !== "");
    // Choosing a column that is in use elsewhere swaps the two.
    const twin = parts.indexOf(number);
    if (twin >= 0 && twin !== index) chosen.splice(twin, 1, ...parts.slice(index, index + 1));
    set(NAME_COLUMNS, chosen);
  };
  const used = nameColumns.flatMap((number) => columns.filter((column) => column.number === number)).map(nameOf);
  return (
    <Fold
      title={say("list-columns")}
      aside={used.join(", ")}
      isWanted={field === NAME_COLUMNS || field === GROUP_COLUMN}
    >
      <FieldSet field={NAME_COLUMNS} wording={wordingOf(NAME_COLUMNS)}>
        {[...parts, ""].map((part, index) => (
          <select
            aria-label={say("name-part", { number: index + 1 })}
            value={part}
            onChange={(event) => setPart(index, event.currentTarget.value)}
          >
            <option value="">{say(index === 0 ? "choose-column" : "no-more-columns")}</option>
            {options(columns)}
          </select>
        ))}
      </FieldSet>
      <Field field={GROUP_COLUMN} wording={wordingOf(GROUP_COLUMN)}>
        <select
          {...groupTies}
          value={groupColumn ?? NO_GROUPS}
          onChange={(event) => set(GROUP_COLUMN, event.currentTarget.value)}
        >
          <option value={NO_GROUPS}>{say("no-groups")}</option>
          {options(columns)}
        </select>
      </Field>
    </Fold>
  );
}
