import { FIELDS, type FieldName } from "../inputs/heights";
import { isOrdinary, type VariantName } from "../inputs/questions";
import { pathTo, runNode } from "../processes";
import { figure, type Suite } from "../report";

export const suite: Suite = {
  title: "Min-range memory, beyond the grid and the result",
  *rows() {
    for (const field of Object.keys(FIELDS) as FieldName[]) {
      for (const variant of ["corners", "diagonal and maxStep"] satisfies VariantName[]) {
        const [small, large] = ["1000", "3162"].map((side) =>
          Number(
            runNode(["--expose-gc", pathTo("children/solve-memory.js"), field, variant, side]),
          ),
        );
        yield {
          work: `${field}, ${variant}`,
          value: Math.max(small, large),
          unit: " bytes a cell",
          atMost: isOrdinary(field) ? 12 : 64,
          detail: `${figure(small)} at 1000², ${figure(large)} at 3162²`,
        };
      }
    }
  },
};
