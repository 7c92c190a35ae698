/** The photo's field, with the library's own picture of its crop. A click on that moves the crop. */

import { useEffect, useState } from "preact/hooks";
import { EXAMPLE_PICTURE, fileOf, FOCUS, hasExamplePicture, PICTURE } from "../choices/files";
import { withValues } from "../choices/values";
import { ignoreEnding } from "../engine/channel";
import type { Bytes } from "../engine/protocol";
import type { Work } from "../engine/use-work";
import { Button } from "../widgets/button";
import { download } from "../widgets/download";
import { Drawing } from "../widgets/drawing";
import { useRemarks, useSession } from "../widgets/session";
import { say } from "../words/catalogue";
import { FileField } from "./file-field";
import { SettingField } from "./setting-field";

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
  const { isShown } = useRemarks();
  const photo = fileOf(choices, PICTURE);
  const engine = work.status === "done" ? work.last?.engine : undefined;
  const [crop, setCrop] = useState<{ photo: Bytes; svg: string | undefined }>();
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
            <Drawing class="crop" svg={crop.svg} alt={say("crop")} />
          </div>
        )}
      </FileField>
      {isShown(FOCUS) && <SettingField name={FOCUS} />}
      {hasExamplePicture(choices) && (
        <Button
          says="download-example"
          look="quiet"
          onClick={() => download(EXAMPLE_PICTURE.bytes, EXAMPLE_PICTURE.name, "image/png")}
        />
      )}
    </>
  );
}
