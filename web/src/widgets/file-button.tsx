/** A button that asks for files. */

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { GivenFile } from "../choices/files";
import { MOST_FILE_BYTES } from "../engine/protocol";
import { useSession } from "./session";

export function readAll(files: Iterable<File>): Promise<GivenFile[]> {
  const read = async (file: File) => {
    return { name: file.name, bytes: new Uint8Array(await file.slice(0, MOST_FILE_BYTES).arrayBuffer()) };
  };
  return Promise.all([...files].map(read));
}

interface Props {
  /** The button's id. That of its input ends in "-file". */
  id: string;
  accept?: string;
  takesMany?: boolean;
  look?: "quiet";
  onFiles: (files: GivenFile[]) => void;
  children: ComponentChildren;
}

export function FileButton({ id, accept, takesMany, look, onFiles, children }: Props) {
  const { attempt } = useSession();
  const input = useRef<HTMLInputElement>(null);
  const take = (chosen: HTMLInputElement) => {
    const files = [...(chosen.files ?? [])];
    // Lets the same file be chosen again after it has been corrected.
    chosen.value = "";
    if (files.length > 0) attempt(async () => onFiles(await readAll(files)));
  };
  return (
    <>
      <button type="button" id={id} class={look} onClick={() => input.current?.click()}>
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
