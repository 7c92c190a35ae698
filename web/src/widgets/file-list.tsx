/** The files that a setting has, and the ones that it still needs. */

import { asList } from "../choices/choices";
import { baseName, filesAt, withoutFile } from "../choices/files";
import { say } from "../words/catalogue";
import { Button } from "./button";
import { goTo } from "./field-id";
import { useSession } from "./session";

export function FileList({ name }: { name: string }) {
  const { choices, replace } = useSession();
  const remove = (path: string) => {
    replace(say("file-removed", { name: baseName(path) }), (old) => withoutFile(old, name, path));
    goTo(name);
  };
  return (
    <>
      {asList(choices.spec.values[name]).map((path) => {
        const given = filesAt(choices, path).map(baseName);
        return (
          <div
            key={path}
            class={given.length > 0 ? "file" : "file fault"}
            role={given.length > 0 ? undefined : "alert"}
          >
            <span>{given.length > 0 ? given.join(", ") : say("file-needed", { name: path })}</span>
            <Button says="remove-file" values={{ name: baseName(path) }} look="quiet" onClick={() => remove(path)} />
          </div>
        );
      })}
    </>
  );
}
