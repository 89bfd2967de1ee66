import { GridwaveError } from "@gridwave/core";
import { InputError } from "@gridwave/formats/text";
import { expect, test } from "vitest";
import { KOREAN, sandbox } from "../test/cli";
import { readerWording } from "./translate";

test.each([
  ["min-range --slak 1", "", "알 수 없는 옵션입니다: '--slak' (혹시 --slack인가요?)"],
  ["min-range a.txt", "", "a.txt 경로를 읽을 수 없습니다: 그런 파일이나 폴더가 없습니다"],
  [
    "min-range",
    "2\n1 2\n3",
    "3번째 줄: 수 2개가 필요한데 1개가 있습니다. 첫 줄도 값이라면 --input-format rows 옵션을 쓰세요",
  ],
])("%s on %j is refused in Korean", async (args, input, line) => {
  const { stderr } = await sandbox().run(args, { input, env: KOREAN });
  expect(stderr).toBe(`gridwave: ${line}`);
});

test.each([
  [
    'line 2: expected a whole number, found "a: b; c"',
    '2번째 줄: 정수가 필요한데, 실제로는 "a: b; c"입니다',
  ],
  ["via: expected an array, found 7", "via: 배열이 필요한데, 실제로는 7입니다"],
  ["expected 6 values (2 rows of 3)", "값 6개(2행 3열)가 필요합니다"],
  [
    "JPEG is an unsupported format; convert it with: gdal_translate 'a: b; c.jpg' a.tif",
    "JPEG 형식은 읽을 수 없습니다. 다음 명령으로 변환하세요: gdal_translate 'a: b; c.jpg' a.tif",
  ],
  ["line 7: something new", "내용이 형식에 맞지 않습니다. (line 7: something new)"],
])("keeps the details of: %s", (en, ko) => {
  expect(readerWording(new GridwaveError("bad-input", en))).toEqual({ en, ko });
});

test("names the one file of several that a reader refuses", () => {
  const text = 'b.asc: line 7: expected a number, found "x"';
  const error = new InputError({ id: "not-a-number", line: 7, found: '"x"', text });
  expect(readerWording(error).ko).toBe('b.asc: 7번째 줄: 수가 와야 하는데 다른 것("x")이 있습니다');
});
