import { type ErrorCode, GridwaveError } from "@gridwave/core";
import { InputError, type Message } from "@gridwave/formats/text";
import { figure } from "../words/figure";
import { untranslated, type Wording } from "../words/wording";

const UNITS = {
  number: "수",
  cell: "칸",
  row: "행",
  value: "값",
  case: "테스트 케이스",
  edge: "간선",
};

const DOUBTS = {
  header: "첫 줄이 머리글인지 값인지 알 수 없습니다.",
  names: "첫 열이 행 이름인지 값인지 알 수 없습니다.",
  decimal: "소수점이 점인지 쉼표인지 알 수 없습니다.",
  empty: "빈 줄이 값이 없는 행인지 여백인지 알 수 없습니다.",
};

const DROPPED = {
  title: "제목은",
  header: "머리글은",
  total: "합계는",
  names: "행 이름은",
  "empty-rows": "빈 행은",
  "empty-columns": "빈 열은",
};

const BY_CODE: Record<ErrorCode, string> = {
  "bad-grid": "격자의 모양이나 값이 올바르지 않습니다.",
  "bad-graph": "그래프의 정점이나 간선이 올바르지 않습니다.",
  "bad-option": "이 화면에서 쓸 수 없는 형식이나 설정입니다.",
  "bad-input": "내용이 형식에 맞지 않습니다.",
  "header-mismatch": "첫 줄에 적힌 크기와 내용이 맞지 않습니다.",
  "ambiguous-input": "여러 가지로 읽을 수 있는 입력입니다. 형식을 정해 주세요.",
  "out-of-range": "범위를 벗어난 값이 있습니다.",
  "too-large": "입력이 너무 큽니다.",
};

/** A reader's note or refusal, in both languages. */
export function wordMessage(message: Message): Wording {
  const line = "line" in message ? message.line : undefined;
  const ko = `${line ? `${line}번째 줄: ` : ""}${inKorean(message)}`;
  return { en: message.text, ko, line, remedy: message.remedy };
}

export function wordError(error: unknown): Wording {
  if (error instanceof InputError) return wordMessage(error.detail);
  if (!(error instanceof GridwaveError)) return untranslated(error);
  const { code, message } = error;
  const line = Number(/^line (\d+)/.exec(message)?.[1]) || undefined;
  // A field of a saved scene is named as the file spells it.
  const place = line ? `${line}번째 줄: ` : (/^[\w.[\]]+: /.exec(message)?.[0] ?? "");
  const limit = /limit of (\d+)/.exec(message)?.[1];
  const ko = limit
    ? `${BY_CODE[code]} 한도는 ${figure(Number(limit))}입니다.`
    : place + BY_CODE[code];
  return { en: message, ko, line };
}

function inKorean(fact: Message): string {
  switch (fact.id) {
    case "empty":
      return "입력이 비어 있습니다.";
    case "utf-16":
      return "UTF-16으로 저장된 파일입니다. UTF-8로 다시 저장하세요.";
    case "not-a-number":
      return `${fact.column ? `${fact.column}번째 열에 ` : ""}수가 와야 하는데 다른 것(${fact.found})이 있습니다.`;
    case "wrong-count":
      return `${UNITS[fact.unit]} ${figure(fact.expected)}개가 필요한데 ${fact.found === "more" ? "그보다 많습니다" : `${figure(fact.found)}개가 있습니다`}.`;
    case "out-of-range":
      return `${fact.least} 이상${fact.most < Infinity ? ` ${fact.most} 이하여야` : "이어야"} 하는 값이 ${fact.found}입니다.`;
    case "unexpected": {
      const found = /found (".*")/.exec(fact.text)?.[1];
      return found
        ? `이 자리에 올 수 없는 것(${found})이 있습니다.`
        : "내용이 빠졌거나 형식에 맞지 않습니다.";
    }
    case "open-quote":
      return "따옴표가 닫히지 않았습니다.";
    case "no-numbers":
      return "수를 찾지 못했습니다.";
    case "doubt":
      return DOUBTS[fact.about];
    case "colour":
      return fact.wanted === "heights"
        ? "컬러 그림입니다. 색이 높이를 어떻게 나타내는지 골라 주세요."
        : "컬러 그림입니다. 벽은 흑백 그림에서만 읽습니다.";
    case "unsupported":
      return `읽을 수 없는 형식입니다(${fact.kind}).`;
    case "damaged":
      return fact.kind === "link"
        ? "링크가 잘렸거나 손상되었습니다."
        : `${fact.kind} 파일이 잘렸거나 손상되었습니다.`;
    case "dropped":
      return `${DROPPED[fact.what]} 빼고 읽었습니다.`;
    case "suspect-no-data":
      return `값 없음을 뜻할 수 있는 수(${fact.value})를 높이로 읽었습니다.`;
    case "scaled":
      return `파일에 적힌 배율(${fact.scale})과 오프셋(${fact.offset})을 적용했습니다.`;
    case "lossy":
      return "손실 압축(JPEG) 파일이라 값이 다른 프로그램에서 읽은 것과 1만큼 다를 수 있습니다.";
    case "points":
      return "각 줄을 한 점의 X, Y, Z로 읽었습니다.";
    case "height-unit":
      return `이 파일의 높이 단위는 ${fact.unit}입니다.`;
    case "unknown-height-unit":
      return "높이의 단위가 분명하지 않습니다.";
    case "no-place":
      return "이 입력에는 위치 정보가 없습니다.";
    case "no-crs":
      return "파일에 좌표계가 적혀 있지 않습니다. 좌표계를 입력하거나 .prj 파일을 함께 여세요.";
    case "bad-crs":
      return "좌표계를 알 수 없거나 이 파일에 맞지 않습니다.";
    case "prj-used":
      return "파일 자체의 좌표계 대신 .prj 파일의 좌표계를 썼습니다.";
    case "unknown-datum":
      return `측지 기준계(${fact.datum})의 변환값을 몰라 위치가 어긋날 수 있습니다.`;
    case "no-cell-size":
      return "칸의 크기를 알 수 없습니다.";
    case "assumed-metres":
      return "좌표계가 없어 칸의 크기를 미터로 보았습니다.";
    case "uneven-cells":
      return "이 투영법에서는 칸이 고르지 않아 거리와 경사도가 어긋날 수 있습니다.";
  }
}
