// A SCORM 1.2 package: the one-file game with a manifest, for Moodle, Canvas and the like.
import { strFromU8, strToU8, zipSync } from "fflate";
import { fingerprint } from "../services/rng.ts";
import { escaped } from "../text/display.ts";
import { cleanText, graphemes } from "../text/letters.ts";

const PAGE = "index.html";
/** The standard's limit. */
const MAX_TITLE_LENGTH = 200;
/** The start of the page holds its title and its first puzzles, which tell one package from another. */
const IDENTIFYING_BYTES = 100_000;
/** A fixed date, so that the same puzzles give the same bytes. */
const ZIP_DATE = "2000-01-01T12:00";

export function asScorm(page: Uint8Array, title: string): Uint8Array {
  const id = fingerprint(page.length + strFromU8(page.subarray(0, IDENTIFYING_BYTES)));
  return zipSync({ "imsmanifest.xml": strToU8(manifestOf(title, id)), [PAGE]: page }, { mtime: ZIP_DATE });
}

function manifestOf(title: string, id: string): string {
  const name = escaped(graphemes(cleanText(title)).slice(0, MAX_TITLE_LENGTH).join(""));
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="wordnook-${id}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${name}</title>
      <item identifier="homework" identifierref="game" isvisible="true">
        <title>${name}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="game" type="webcontent" adlcp:scormtype="sco" href="${PAGE}">
      <file href="${PAGE}"/>
    </resource>
  </resources>
</manifest>
`;
}
