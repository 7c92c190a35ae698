/** The main view: the form beside its pages. */

import { asText, type Choices } from "./choices/choices";
import { baseName, ROSTER } from "./choices/files";
import { startOf } from "./choices/starts";
import { ClassList } from "./class-list/class-list";
import { Form } from "./form/form";
import { Sharing } from "./form/sharing";
import { Starts } from "./form/starts";
import { useOpening } from "./form/use-opening";
import { Preview, goToPreview } from "./paper/preview";
import { useOutputs } from "./paper/use-outputs";
import { useExported } from "./paper/use-exported";
import { remarksOn } from "./remarks";
import type { Run } from "./use-run";
import { fileStem } from "./widgets/download";
import { RemarksContext, useSession } from "./widgets/session";
import { useDrop } from "./widgets/use-drop";
import { useShortcut } from "./widgets/use-shortcut";

interface Props {
  run: Run;
  isActive: boolean;
}

/** Two classes may have the same puzzles, so a class list's own name is in that of its files. */
function stemOf(choices: Choices): string {
  const { title, [ROSTER]: roster } = choices.spec.values;
  const list = choices.pasted === null ? baseName(asText(roster)).replace(/\.\w+$/, "") : "";
  return fileStem(asText(title), list, startOf(choices).job);
}

export function Make({ run, isActive }: Props) {
  const { work, reading } = run;
  const { choices } = useSession();
  const { onExport, warning } = useExported(work.last?.result);
  const outputs = useOutputs(work, stemOf(choices), onExport);
  useShortcut("p", isActive, () => outputs.print("player"));
  const isDragging = useDrop(isActive, useOpening().openAny);

  const record = (
    <button type="button" disabled={!outputs.isReady} onClick={outputs.downloadRecord}>
      Download the answers as data
    </button>
  );
  return (
    <RemarksContext.Provider value={remarksOn(run, choices)}>
      {isDragging && <p class="drop-zone">Drop a class list, a photo, a font or saved settings</p>}
      <Starts />
      <div class="settings">
        <Form work={work} classList={<ClassList reading={reading} />} record={record} />
        <Sharing />
        <button type="button" class="to-preview" onClick={goToPreview}>
          Go to printing
        </button>
      </div>
      <Preview work={work} outputs={outputs} warning={warning} />
    </RemarksContext.Provider>
  );
}
