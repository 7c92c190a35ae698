/** Files that are dropped or opened outside any field. Each goes to the setting that suits its type. */

import { BLANK, type Choices, seeded } from "../choices/choices";
import { ROSTER, settingFor, withFile } from "../choices/files";
import { isSpec, readSpec } from "../choices/spec-file";
import { Refusal } from "../engine/engine";
import { useSession } from "../widgets/session";

interface Opening {
  openAny: (files: File[]) => void;
  /** One of the files is meant as settings, whatever it is called. */
  openSettings: (files: File[]) => void;
}

export function useOpening(): Opening {
  const { engines, declarations, choices, replace, tell, attempt } = useSession();

  /** Fails if the library cannot read the file at all, so that a stray one replaces no class list. */
  const tryAsClassList = (file: File) =>
    engines.errand(async (engine) => {
      await engine.call("begin", { spec: BLANK.spec, files: new Map([[file.name, file]]) });
      await engine.call("roster", file.name);
    });

  const open = async (files: File[], specFile: File | undefined) => {
    const opened = specFile && seeded(await readSpec(engines, specFile, choices), declarations.seeds);
    const others = files.filter((file) => file !== specFile);
    for (const file of others) {
      if (!opened && choices.spec.values[ROSTER] && settingFor(file) === ROSTER) await tryAsClassList(file);
    }
    const update = (old: Choices) =>
      others.reduce((rest, file) => withFile(rest, settingFor(file), file), opened ?? old);
    replace(`Opened ${files.map((file) => file.name).join(", ")}.`, update);
  };

  const openSettings = async (files: File[]) => {
    const specFile = files.find(isSpec) ?? files[0];
    try {
      await open(files, specFile);
    } catch (cause) {
      if (!(cause instanceof Refusal) || !specFile || isSpec(specFile)) throw cause;
      tell(`${specFile.name} does not hold saved settings. To use a class list, choose it under Names.`);
    }
  };

  return {
    openAny: (files) => attempt(() => open(files, files.find(isSpec))),
    openSettings: (files) => attempt(() => openSettings(files)),
  };
}
