/** Saving, opening and passing on the settings. */

import { asList, asText, seeded, unresolvedFault } from "../choices/choices";
import { EXAMPLE_PICTURE, namesFiles } from "../choices/files";
import { linkTo } from "../choices/keep";
import { firstChoices } from "../choices/locale";
import { orderOf } from "../choices/order";
import { writeSpec } from "../choices/spec-file";
import { startOf } from "../choices/starts";
import { download, fileStem } from "../widgets/download";
import { FileButton } from "../widgets/file-button";
import { useSession } from "../widgets/session";
import { useOpening } from "./use-opening";

export function Sharing() {
  const { openSettings } = useOpening();
  const { engines, declarations, choices, replace, tell, attempt } = useSession();

  const order = orderOf(choices, declarations);
  const named = declarations.settings.filter(namesFiles).flatMap(({ key }) => asList(order.spec.values[key]));
  // Files that the page made, which the user has no copy of.
  const ours = [...order.files].filter(
    ([path, blob]) => named.includes(path) && (!(blob instanceof File) || blob === EXAMPLE_PICTURE),
  );

  const isListFaulty = unresolvedFault(choices) !== null;

  const save = async () => {
    if (isListFaulty) {
      tell("Correct or leave out the pupil who is marked under Names, and then save.");
      return;
    }
    const { job } = startOf(choices);
    const name = `${fileStem(asText(choices.spec.values.title)) || job}.toml`;
    download(await writeSpec(engines, order, job, name), name);
    for (const [path, blob] of ours) download(blob, path);
    tell(`Saved as ${name}.${named.length > 0 ? ` Keep it together with ${named.join(" and ")}.` : ""}`);
  };

  const copyLink = async () => {
    const link = linkTo(choices, declarations);
    const where = location.protocol === "file:" ? " It works only where this file is in the same place." : "";
    try {
      await navigator.clipboard.writeText(link);
      tell(`The link is copied. It carries the settings, and no names or photos.${where}`);
    } catch {
      tell(`Copy the address of this page. It carries the settings, and no names or photos.${where}`);
    }
  };

  const startAgain = () =>
    replace("Everything is as it was at first.", () => seeded(firstChoices(declarations), declarations.seeds));

  return (
    <section aria-labelledby="sharing">
      <h2 id="sharing">Keep these settings</h2>
      <div class="buttons">
        <button type="button" onClick={() => attempt(save)}>
          Save settings
        </button>
        <FileButton id="open-settings" onFiles={openSettings} takesMany>
          Open settings
        </FileButton>
        <button type="button" onClick={() => attempt(copyLink)}>
          Copy link
        </button>
        <button type="button" class="quiet" onClick={startAgain}>
          Start again
        </button>
      </div>
      {ours.map(([path, blob]) => (
        <p key={path} class="hint">
          Saving also downloads{" "}
          <button type="button" class="quiet" disabled={isListFaulty} onClick={() => download(blob, path)}>
            {path}
          </button>
        </p>
      ))}
    </section>
  );
}
