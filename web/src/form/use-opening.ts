/** Files that are dropped or opened outside any field. Each goes where its type suits. */

import { type Choices, NO_SETTINGS } from "../choices/choices";
import { type GivenFile, ROSTER, settingFor, withFile } from "../choices/files";
import { isClassFile, isSpec, withClassFile, withSpecFile } from "../choices/saved-file";
import { readList } from "../engine/library";
import { useSession } from "../widgets/session";
import { say } from "../words/catalogue";

function withOther(choices: Choices, file: GivenFile): Choices {
  const key = settingFor(file);
  // This fails if the library cannot read the file at all, so that a stray one does not become the class list.
  if (key === ROSTER) readList(file.name, file.bytes, NO_SETTINGS, () => null);
  return withFile(choices, key, file);
}

export function useOpening(): (files: GivenFile[]) => void {
  const { store, replace } = useSession();
  return (files) =>
    replace(say("opened", { names: files.map((file) => file.name).join(", ") }), (choices) => {
      const withClasses = files
        .filter(isClassFile)
        .reduce((rest, file) => withClassFile(rest, file, store.classes()), choices);
      const withSpecs = files.filter(isSpec).reduce(withSpecFile, withClasses);
      return files.filter((file) => !isClassFile(file) && !isSpec(file)).reduce(withOther, withSpecs);
    });
}
