import { quote } from "@gridwave/core/checks";
import { Upload } from "@gridwave/formats/problems";
import { Refusal } from "./problem-details";
import { JSON_LIMITS, MAX_BODY_BYTES } from "./settings";

/** curl labels a file as a form unless told otherwise, and a browser sends a Blob with no type. */
const TEXT_TYPES = [
  "text/plain",
  "application/x-www-form-urlencoded",
  "application/octet-stream",
  "",
];

/** Takes in a request's body as it arrives, and tells whether it is JSON or a judge's text. */
export async function receive(
  request: Request,
  maxCells: number,
): Promise<{ upload: Upload; isJson: boolean }> {
  const { headers } = request;
  const declared = headers.has("Transfer-Encoding") ? null : headers.get("Content-Length");
  const capacity = declared === null ? MAX_BODY_BYTES : Number(declared);
  if (!(capacity <= MAX_BODY_BYTES)) throw tooLarge();
  const type = (headers.get("Content-Type") ?? "").split(";")[0].trim().toLowerCase();
  const saysJson = /^application\/([\w.-]+\+)?json$/.test(type);
  if (!saysJson && !TEXT_TYPES.includes(type)) {
    throw new Refusal(
      415,
      "unsupported-media-type",
      `Content-Type: expected application/json or text/plain, found ${quote(type)}`,
    );
  }

  const upload = new Upload(capacity, { ...JSON_LIMITS, cells: maxCells });
  const reader = request.body?.getReader();
  for (let room = capacity; reader; ) {
    const { done, value } = await reader.read().catch(() => {
      throw new Refusal(400, "bad-input", "body: it did not arrive whole");
    });
    if (done) break;
    room -= value.length;
    if (room < 0) throw tooLarge();
    upload.write(value);
  }
  // `curl -d` sends JSON as a form.
  return { upload, isJson: saysJson || upload.looksLikeJson };
}

function tooLarge(): Refusal {
  return new Refusal(413, "too-large", `the body is past the limit of ${MAX_BODY_BYTES} bytes`);
}
