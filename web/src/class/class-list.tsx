/** The class list: pasted or from a file, with what could not be read of it. */

import {
  ROSTER,
  ENCODING,
  fileOf,
  type GivenFile,
  PASTED_PATH,
  ROSTER_SHEET,
  withFiles,
  withPastedNames,
} from "../choices/files";
import { isWholeListInDoubt, withListAsNewClass } from "../choices/list";
import { SettingField } from "../form/setting-field";
import { Button } from "../widgets/button";
import { download } from "../widgets/download";
import { About, useTies } from "../widgets/field";
import { idOf } from "../widgets/field-id";
import { FileButton } from "../widgets/file-button";
import { FileList } from "../widgets/file-list";
import { Fold } from "../widgets/fold";
import { RemarksContext, useRemarks, useSession } from "../widgets/session";
import { say } from "../words/catalogue";
import { Columns } from "./columns";
import { PassedRows, RefusedRows } from "./rows";

const FILE_SETTINGS = [ROSTER_SHEET, ENCODING];

function PasteBox() {
  const { choices, change } = useSession();
  return (
    <textarea
      {...useTies(ROSTER)}
      aria-label={say("paste-names")}
      placeholder={say(choices.class ? "paste-names.again" : "paste-names.example")}
      rows={3}
      dir="auto"
      autocomplete="off"
      spellcheck={false}
      value={choices.pasted ?? ""}
      onInput={({ currentTarget: { value } }) => change((old) => withPastedNames(old, value))}
    />
  );
}

/** Says why the list makes no class, and offers to make one. */
function ListAlone() {
  const { choices, replace } = useSession();
  const pasted = choices.pasted !== null && fileOf(choices, ROSTER);
  return (
    <p class="note">
      {say("list-alone")}{" "}
      <Button
        says="make-class"
        look="advice"
        onClick={() => replace(say("make-class.done"), (old) => ({ ...old, isListAlone: false }))}
      />
      {pasted && (
        <Button says="download-names" look="quiet" onClick={() => download(pasted, PASTED_PATH, "text/plain")} />
      )}
    </p>
  );
}

/** While it is not open, it shows only what the library has said of the pupils. */
export function ClassList({ isOpen }: { isOpen: boolean }) {
  const { choices, change, replace } = useSession();
  const remarks = useRemarks();
  const { list, isListAlone } = choices;
  const reading = list?.reading;
  const isFile = choices.spec.values[ROSTER] !== undefined && choices.pasted === null;
  const hasRows = reading && !isListAlone && !isWholeListInDoubt(reading);
  const isFileInDoubt = [remarks.problem, ...remarks.notes].some((it) => FILE_SETTINGS.includes(it?.field ?? ""));
  const add = (files: GivenFile[]) => {
    if (!choices.class) change((old) => withFiles(old, ROSTER, files));
    else
      replace(say("opened", { names: files.map((file) => file.name).join(", ") }), (old) =>
        withFiles(old, ROSTER, files),
      );
  };
  // The error of a refused row stands beside that row.
  const isBesideItsRow = hasRows && !list.problem && reading.refused.length > 0;
  return (
    <div class="fields" data-field={ROSTER}>
      {isOpen && (
        <div class="list-source">
          {isFile ? (
            <div id={idOf(ROSTER)} tabIndex={-1}>
              <FileList name={ROSTER} />
            </div>
          ) : (
            <PasteBox />
          )}
          <FileButton id="add-roster" onFiles={add}>
            {say("choose-list")}
          </FileButton>
        </div>
      )}
      <div id={isOpen ? undefined : idOf(ROSTER)} tabIndex={-1} class="remarks">
        <RemarksContext.Provider value={isBesideItsRow ? { ...remarks, problem: null } : remarks}>
          <About field={ROSTER} hint={choices.class || list ? undefined : say("paste-names.hint")} />
        </RemarksContext.Provider>
      </div>
      {list?.isOfOtherClass && (
        <div class="buttons">
          <Button says="start-other-class" onClick={() => change(withListAsNewClass)} />
        </div>
      )}
      {isListAlone && list && <ListAlone />}
      {hasRows && <RefusedRows reading={reading} />}
      {hasRows && reading.passedOver.length > 0 && <PassedRows rows={reading.passedOver} />}
      {reading && (reading.columns.length > 1 || isWholeListInDoubt(reading)) && <Columns reading={reading} />}
      {list && isFile && (
        <Fold title={say("sheet-and-encoding")} isWanted={isFileInDoubt}>
          {FILE_SETTINGS.map((name) => (
            <SettingField key={name} name={name} />
          ))}
        </Fold>
      )}
    </div>
  );
}
