/** The class list: pasted or from a file, and then as the library has read it. */

import { ENCODING, missing, ROSTER, ROSTER_SHEET, withoutClassList } from "../choices/files";
import type { Problem, Reading } from "../engine/protocol";
import { SettingField } from "../form/setting-field";
import { FieldSet } from "../widgets/field";
import { FileList } from "../widgets/file-list";
import { Fold } from "../widgets/fold";
import { RemarksContext, useRemarks, useSession } from "../widgets/session";
import { wordingOf } from "../widgets/wording";
import { Columns } from "./columns";
import { Groups } from "./groups";
import { PasteBox } from "./paste-box";
import { Pupils } from "./pupils";
import { asEditedList, faultsOf, isWholeListInDoubt } from "./rows";

const FILE_SETTINGS = [ROSTER_SHEET, ENCODING];

/** Shown instead of an error that is given in full beside its row. */
const POINTER: Problem = {
  kind: "other",
  field: ROSTER,
  file: null,
  message: ["a pupil below needs your attention"],
  hint: [],
};

export function ClassList({ reading }: { reading: Reading | null }) {
  const { choices } = useSession();
  const remarks = useRemarks();
  const hasList = choices.spec.values[ROSTER] !== undefined && missing(choices, ROSTER).length === 0;
  const isPasting = choices.pasted !== null && !choices.edits;
  const hint = hasList ? undefined : "Or drop a roster from your school’s system here. Names stay on this device.";

  const edits = choices.edits ?? (reading && !isWholeListInDoubt(reading) ? asEditedList(reading) : null);
  const faults = reading && edits ? faultsOf(edits, choices.edits !== null, reading, remarks.problem) : [];
  const isBesideItsRow = remarks.problem?.field === ROSTER && faults.some(Boolean);
  const isFileInDoubt = [remarks.problem, ...remarks.notes].some((it) => FILE_SETTINGS.includes(it?.field ?? ""));
  return (
    <section aria-labelledby="names">
      <h2 id="names">
        Names <span class="aside">if you want one on each sheet</span>
      </h2>
      <div class="fields">
        <RemarksContext.Provider value={isBesideItsRow ? { ...remarks, problem: POINTER } : remarks}>
          <FieldSet field={ROSTER} wording={{ ...wordingOf(ROSTER), hint }}>
            {(isPasting || !hasList) && <PasteBox />}
            <FileList name={ROSTER} without={withoutClassList} isUnlisted={isPasting}>
              {hasList && !isPasting ? "Choose another file" : "Choose a file"}
            </FileList>
          </FieldSet>
        </RemarksContext.Provider>
        <Groups reading={reading} />
      </div>
      {reading && edits && <Pupils reading={reading} edits={edits} faults={faults} />}
      {reading && !choices.edits && <Columns reading={reading} />}
      {hasList && choices.pasted === null && !choices.edits && (
        <Fold title="Sheet and encoding" isWanted={isFileInDoubt}>
          {FILE_SETTINGS.map((name) => (
            <SettingField key={name} name={name} />
          ))}
        </Fold>
      )}
      {choices.edits && <p class="hint">To choose other columns or edit pasted text, first undo your changes.</p>}
    </section>
  );
}
