/** Choosing the columns that hold the names and the groups. They are given by number, which is never in doubt. */

import { withValues } from "../choices/choices";
import { GROUP_COLUMN, NAME_COLUMNS } from "../choices/files";
import type { Column, Reading, Value } from "../engine/protocol";
import { Field, FieldSet, useTies } from "../widgets/field";
import { Fold } from "../widgets/fold";
import { useRemarks, useSession } from "../widgets/session";
import { wordingOf } from "../widgets/wording";

const NO_GROUPS = "none";

function nameOf({ number, heading }: Column): string {
  return heading ?? `Column ${number}`;
}

function options(columns: Column[]) {
  return columns.map((column) => (
    <option key={column.number} value={column.number}>
      {nameOf(column)} ({column.examples.join(", ") || "empty"})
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
    <Fold title="Columns" aside={used.join(", ")} isWanted={field === NAME_COLUMNS || field === GROUP_COLUMN}>
      <FieldSet field={NAME_COLUMNS} wording={wordingOf(NAME_COLUMNS)}>
        {[...parts, ""].map((part, index) => (
          <select
            aria-label={`Part ${index + 1} of the name`}
            value={part}
            onChange={(event) => setPart(index, event.currentTarget.value)}
          >
            <option value="">{index === 0 ? "Choose a column" : "Nothing more"}</option>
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
          <option value={NO_GROUPS}>No groups</option>
          {options(columns)}
        </select>
      </Field>
    </Fold>
  );
}
