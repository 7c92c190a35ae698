/** The control for a setting that names files. */

import type { ComponentChildren } from "preact";
import { FONTS, PICTURE, TEMPLATES } from "../choices/files";
import { FieldSet, FONT_TYPES } from "../widgets/field";
import { FileList } from "../widgets/file-list";
import { wordingOf } from "../widgets/wording";

const BUTTONS: Partial<Record<string, { words: string; accept: string; takesMany?: true }>> = {
  // A phone converts its own format only if it is told which ones are wanted.
  [PICTURE]: { words: "Choose a photo", accept: "image/jpeg,image/png,image/webp" },
  [FONTS]: { words: "Add a font", accept: FONT_TYPES, takesMany: true },
  [TEMPLATES]: { words: "Add changed copies", accept: ".ftl,.xml", takesMany: true },
};

export function FileField({ name, children }: { name: string; children?: ComponentChildren }) {
  const button = BUTTONS[name];
  return (
    <FieldSet field={name} wording={wordingOf(name)}>
      {children}
      <FileList name={name} accept={button?.accept} takesMany={button?.takesMany}>
        {button?.words ?? "Choose a file"}
      </FileList>
    </FieldSet>
  );
}
