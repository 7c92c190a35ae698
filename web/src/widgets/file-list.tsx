/** The files that a setting has, the ones that it still needs, and the button that adds one. */

import type { ComponentChildren } from "preact";
import { asList, type Choices } from "../choices/choices";
import { baseName, filesAt, PASTED_PATH, withFiles, withoutFile } from "../choices/files";
import { idOf } from "./field";
import { FileButton } from "./file-button";
import { useSession } from "./session";

interface Props {
  name: string;
  accept?: string;
  takesMany?: boolean;
  /** In place of removing just the file. */
  without?: (choices: Choices) => Choices;
  /** Its content is on show elsewhere. */
  isUnlisted?: boolean;
  /** The button's words. */
  children: ComponentChildren;
}

export function FileList({ name, accept, takesMany, without, isUnlisted, children }: Props) {
  const { choices, change, replace } = useSession();
  const paths = asList(choices.spec.values[name]);
  const add = (files: File[]) => {
    const update = (old: Choices) => withFiles(old, name, files);
    if (takesMany || !paths.some((path) => choices.files.has(path))) change(update);
    else replace(`${files.map((file) => file.name).join(", ")} has replaced ${paths.join(", ")}.`, update);
  };
  const remove = (path: string) => {
    replace(`${baseName(path)} was removed.`, without ?? ((old) => withoutFile(old, name, path)));
    document.getElementById(idOf(name))?.focus();
  };
  return (
    <>
      {(isUnlisted ? [] : paths).map((path) => {
        const given = filesAt(choices, path).map(baseName);
        return (
          <div
            key={path}
            class={given.length > 0 ? "file" : "file fault"}
            role={given.length > 0 ? undefined : "alert"}
          >
            <span>
              {given.length > 0
                ? given.join(", ").replace(PASTED_PATH, "Pasted names")
                : `These settings need “${path}”. Add it here, or remove it.`}
            </span>
            <button type="button" class="quiet" aria-label={`Remove ${baseName(path)}`} onClick={() => remove(path)}>
              Remove
            </button>
          </div>
        );
      })}
      {choices.leftBehind.includes(name) && <p class="note">There was a file here. Please add it again.</p>}
      <div class="buttons">
        <FileButton id={`add-${name}`} accept={accept} takesMany={takesMany} onFiles={add}>
          {children}
        </FileButton>
      </div>
    </>
  );
}
