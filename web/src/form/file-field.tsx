/** The control for a setting that names files. */

import type { ComponentChildren } from "preact";
import { fileOf, FONTS, type GivenFile, PICTURE, TEMPLATES, withFiles } from "../choices/files";
import { FieldSet, FONT_TYPES } from "../widgets/field";
import { FileButton } from "../widgets/file-button";
import { FileList } from "../widgets/file-list";
import { type Update, useSession } from "../widgets/session";
import { say } from "../words/catalogue";
import { wordingOf } from "../words/settings";

/** Wording may have any type, as an iPad's picker greys out those that it does not know. */
const BUTTONS: Partial<Record<string, { says: string; accept?: string; takesMany?: true }>> = {
  // A phone converts its own format only if it is told which ones are wanted.
  [PICTURE]: { says: "choose-photo", accept: "image/jpeg,image/png,image/webp" },
  [FONTS]: { says: "add-font", accept: FONT_TYPES, takesMany: true },
  [TEMPLATES]: { says: "add-wording", takesMany: true },
};

export function FileField({ name, children }: { name: string; children?: ComponentChildren }) {
  const { choices, change, replace } = useSession();
  const { says = "choose-file", accept, takesMany } = BUTTONS[name] ?? {};
  const add = (files: GivenFile[]) => {
    const update: Update = (old) => withFiles(old, name, files);
    if (takesMany || !fileOf(choices, name)) change(update);
    else replace(say("opened", { names: files.map((file) => file.name).join(", ") }), update);
  };
  return (
    <FieldSet field={name} wording={wordingOf(name)}>
      {children}
      <FileList name={name} />
      <div class="buttons">
        <FileButton id={`add-${name}`} accept={accept} takesMany={takesMany} onFiles={add}>
          {say(says)}
        </FileButton>
      </div>
    </FieldSet>
  );
}
