/** The photo's field, with the library's own picture of its crop. A click on that moves the crop. */

import { useEffect, useState } from "preact/hooks";
import { asText, withValues } from "../choices/choices";
import { PICTURE } from "../choices/files";
import { ignoreEnding } from "../engine/engine";
import type { Work } from "../engine/use-work";
import { Drawing } from "../widgets/drawing";
import { useSession } from "../widgets/session";
import { FileField } from "./file-field";
import { SettingField } from "./setting-field";

const FOCUS = "focus";

/** The place in the photo that is nearest to a click on its drawing, as the library takes it. */
function placeOf({ currentTarget, clientX, clientY }: MouseEvent): string | null {
  const photo = currentTarget instanceof Element ? currentTarget.querySelector("image") : null;
  if (!photo) return null;
  const { left, top, width, height } = photo.getBoundingClientRect();
  const percent = (share: number) => `${Math.round(100 * Math.min(Math.max(share, 0), 1))}%`;
  return `${percent((clientX - left) / width)},${percent((clientY - top) / height)}`;
}

export function Photo({ work }: { work: Work<unknown> }) {
  const { choices, change } = useSession();
  const { files, spec } = choices;
  const photo = files.get(asText(spec.values[PICTURE]));
  const engine = work.status === "done" ? work.last?.engine : undefined;
  const [crop, setCrop] = useState<{ photo: Blob; svg: string | undefined }>();
  useEffect(() => {
    if (photo) engine?.call("crop").then((svg) => setCrop({ photo, svg }), ignoreEnding);
  }, [engine, photo]);
  const moveFocus = (click: MouseEvent) => {
    const place = placeOf(click);
    if (place) change((old) => withValues(old, { [FOCUS]: place }));
  };
  return (
    <>
      <FileField name={PICTURE}>
        {crop?.svg && crop.photo === photo && (
          <div onClick={moveFocus}>
            <Drawing
              class="crop"
              svg={crop.svg}
              alt="The photo, with the cards drawn on it. The pale parts are cut away."
            />
          </div>
        )}
      </FileField>
      {(spec.values[PICTURE] ?? spec.values[FOCUS]) && <SettingField name={FOCUS} />}
    </>
  );
}
