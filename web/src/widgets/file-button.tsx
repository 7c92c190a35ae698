/** A button that asks for files. */

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { MOST_FILE_BYTES } from "../engine/protocol";
import { useSession } from "./session";

/** A browser stops reading a file that changes on disk, so the page works from a copy. */
export function copies(files: Iterable<File>): Promise<File[]> {
  const copy = async (file: File) =>
    file.size > MOST_FILE_BYTES ? file : new File([await file.arrayBuffer()], file.name, { type: file.type });
  return Promise.all([...files].map(copy));
}

interface Props {
  /** The button's id. That of its input ends in "-file". */
  id: string;
  accept?: string;
  takesMany?: boolean;
  onFiles: (files: File[]) => void;
  children: ComponentChildren;
}

export function FileButton({ id, accept, takesMany, onFiles, children }: Props) {
  const { attempt } = useSession();
  const input = useRef<HTMLInputElement>(null);
  const take = (chosen: HTMLInputElement) => {
    const files = [...(chosen.files ?? [])];
    // Lets the same file be chosen again after it has been corrected.
    chosen.value = "";
    if (files.length > 0) attempt(async () => onFiles(await copies(files)));
  };
  return (
    <>
      <button type="button" id={id} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        id={`${id}-file`}
        type="file"
        hidden
        accept={accept}
        multiple={takesMany}
        onChange={(event) => take(event.currentTarget)}
      />
    </>
  );
}
