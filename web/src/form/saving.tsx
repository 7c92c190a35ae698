/** Saving, opening and passing on a class or the settings. */

import { asList, asText, type Choices } from "../choices/choices";
import { nameOf } from "../choices/class-file";
import { withoutClass } from "../choices/classes";
import { namesFiles } from "../choices/files";
import { linkTo } from "../choices/keep";
import { firstChoices } from "../choices/locale";
import { settingsToKeep } from "../choices/order";
import { classFileText, specText } from "../choices/saved-file";
import { OLD_SETTINGS_KEY, store } from "../choices/storage";
import { seeded } from "../choices/values";
import { declarations } from "../engine/library";
import { Button } from "../widgets/button";
import { download, fileStem } from "../widgets/download";
import { FileButton } from "../widgets/file-button";
import { useSession } from "../widgets/session";
import { allOf, say } from "../words/catalogue";
import { useOpening } from "./use-opening";

/** Downloads the class file, or with no class a spec. Returns the file's name. */
function downloadAll(choices: Choices): string {
  if (choices.class) {
    const name = `${fileStem(nameOf(choices.class)) || say("file-class")}.json`;
    download(classFileText(choices.class), name, "application/json");
    return name;
  }
  const name = `${fileStem(asText(choices.spec.values.title)) || choices.document}.toml`;
  download(specText(choices, name), name, "application/toml");
  return name;
}

export function useSave(): () => void {
  const { store, change, tell, attempt } = useSession();
  return () =>
    attempt(() => {
      store.refresh();
      const { values } = settingsToKeep(store.choices);
      const others = declarations()
        .settings.filter(namesFiles)
        .flatMap(({ key }) => asList(values[key]));
      const name = downloadAll(store.choices);
      change((old) => ({ ...old, class: old.class && { ...old.class, saved: old.class.text } }));
      tell(others.length > 0 ? say("saved-with", { name, others: allOf(others) }) : say("saved", { name }));
    });
}

export function Saving() {
  return (
    <div class="buttons">
      <FileButton id="open" onFiles={useOpening()} takesMany>
        {say("open")}
      </FileButton>
      <Button says="save" onClick={useSave()} />
    </div>
  );
}

export function Sharing() {
  const { choices, replace, tell, attempt } = useSession();
  const copyLink = async () => {
    const place = location.protocol === "file:" ? "file" : "web";
    try {
      await navigator.clipboard.writeText(linkTo(choices));
      tell(say("link-copied", { place }));
    } catch {
      tell(say("link-not-copied"));
    }
  };
  const startAgain = () => {
    store(OLD_SETTINGS_KEY, null);
    replace(say("start-again.done"), (old) =>
      seeded({ ...firstChoices(), unremembered: withoutClass(old).unremembered }),
    );
  };
  return (
    <div class="sharing">
      <div class="buttons">
        <Button says="copy-link" onClick={() => attempt(copyLink)} />
        <Button says="start-again" look="quiet" onClick={startAgain} />
      </div>
      <p class="hint">{say("copy-link.hint")}</p>
    </div>
  );
}
