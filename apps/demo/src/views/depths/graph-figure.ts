import type { Scenes } from "@gridwave/formats/scenes";
import { badge, type Disc, disc, type Figure, type Pen, setFont } from "../../canvas/figure";
import { css, inkOn, mix, type Packed } from "../../canvas/palette";
import { countBelow, type Frame } from "../../search/frame";
import { bendOf, MAX_EDGES, RADIUS, usualBow } from "./edges";
import type { GraphLayout } from "./graph-layout";

interface GraphLook {
  readonly graph: Scenes["depths"];
  readonly layout: GraphLayout;
  readonly frame: Frame;
  readonly cursor?: number;
  colourAt(vertex: number): Packed;
  bandName(band: number): string;
}

const MAX_DOTS = 8000;

export function badgeOf({ x, y }: GraphLayout, vertex: number, scale: number): Disc {
  return { x: x[vertex] - 0.3, y: y[vertex] - 0.3, radius: Math.max(8 / scale, 1 / 6) };
}

export function graphFigure(look: GraphLook): Figure {
  const { width, height } = look.layout;
  return { width, height, draw: (pen) => new GraphDrawing(pen, look).draw() };
}

class GraphDrawing {
  constructor(
    private readonly pen: Pen,
    private readonly look: GraphLook,
  ) {}

  draw(): void {
    const { ctx, scale, palette } = this.pen;
    const { graph, cursor } = this.look;
    if (scale >= 4) this.drawBands();
    this.drawEdges();
    this.drawVertices();
    if (cursor !== undefined) {
      ctx.beginPath();
      ctx.arc(this.x(cursor), this.y(cursor), RADIUS * scale + 4, 0, 2 * Math.PI);
      ctx.strokeStyle = css(palette.accent);
      ctx.lineWidth = 3;
      ctx.stroke();
    }
    badge(this.pen, badgeOf(this.look.layout, graph.from, scale), "S");
  }

  private x(vertex: number): number {
    return this.pen.left + this.look.layout.x[vertex] * this.pen.scale;
  }

  private y(vertex: number): number {
    return this.pen.top + this.look.layout.y[vertex] * this.pen.scale;
  }

  private isInView(vertex: number): boolean {
    const { width, height, scale } = this.pen;
    const [x, y] = [this.x(vertex), this.y(vertex)];
    return x > -scale && x < width + scale && y > -scale && y < height + scale;
  }

  private drawBands(): void {
    const { ctx, scale, top, width, height, palette } = this.pen;
    const {
      layout: { bands },
      frame,
      bandName,
    } = this.look;
    setFont(ctx, Math.min(15, Math.max(10, scale / 3.6)));
    ctx.textAlign = "left";
    const end = Math.min(bands.length - 1, countBelow(bands, (height - top) / scale));
    for (let band = Math.max(0, countBelow(bands, -top / scale) - 1); band < end; band++) {
      const [y, thickness] = [top + bands[band] * scale, (bands[band + 1] - bands[band]) * scale];
      ctx.beginPath();
      ctx.roundRect(1, y + 2, width - 2, thickness - 4, 8);
      ctx.fillStyle = css(mix(palette.surface, palette.floor, 0.6));
      ctx.strokeStyle = css(palette.muted);
      ctx.setLineDash([4, 4]);
      if (band < frame.replay.layers.length) ctx.fill();
      else ctx.stroke();
      ctx.fillStyle = css(palette.muted);
      if (thickness >= 14) ctx.fillText(bandName(band), 10, y + thickness / 2);
    }
    ctx.setLineDash([]);
  }

  private drawEdges(): void {
    const { ctx, scale, palette } = this.pen;
    const {
      graph: { edges },
      frame: { replay, tail },
    } = this.look;
    const { turns, parents } = replay;
    const wasTaken = (from: number, to: number): boolean =>
      turns[to] > 1 && turns[to] <= tail && parents[turns[to] - 1] === turns[from] - 1;
    for (let at = 0, drawn = 0; at < edges.length && drawn < MAX_EDGES; at += 2) {
      const [u, v] = [edges[at], edges[at + 1]];
      if (u === v || !(this.isInView(u) || this.isInView(v))) continue;
      const isTaken = wasTaken(u, v) || (!this.look.graph.directed && wasTaken(v, u));
      ctx.strokeStyle = ctx.fillStyle = css(
        isTaken ? palette.route : mix(palette.muted, palette.surface, 0.3),
      );
      ctx.lineWidth = Math.max(0.5, Math.min(1, scale / 40) * (isTaken ? 3.5 : 1.5));
      this.drawEdge(u, v, at / 2);
      drawn++;
    }
  }

  private drawEdge(u: number, v: number, edge: number): void {
    const { ctx, scale } = this.pen;
    const { graph, layout } = this.look;
    const [from, to] = [u, v].map((end) => ({ x: layout.x[end], y: layout.y[end] }));
    const bow = layout.bows[edge] ?? usualBow(from, to, graph.directed);
    const [x0, y0, x1, y1] = [this.x(u), this.y(u), this.x(v), this.y(v)];
    const { x: bendX, y: bendY } = bendOf({ x: x0, y: y0 }, { x: x1, y: y1 }, bow);
    ctx.beginPath();
    ctx.moveTo(x0, y0);
    ctx.quadraticCurveTo(bendX, bendY, x1, y1);
    ctx.stroke();
    if (!graph.directed) return;
    const back = Math.atan2(bendY - y1, bendX - x1);
    ctx.beginPath();
    for (const [reach, turn] of [
      [0, 0],
      [0.2, 0.17],
      [0.2, -0.17],
    ]) {
      const distance = (RADIUS + reach) * scale;
      ctx.lineTo(x1 + distance * Math.cos(back + turn), y1 + distance * Math.sin(back + turn));
    }
    ctx.fill();
  }

  private drawVertices(): void {
    const { ctx, scale, palette } = this.pen;
    const { graph, colourAt } = this.look;
    const inView: number[] = [];
    for (let vertex = 0; vertex < graph.vertexCount; vertex++) {
      if (this.isInView(vertex)) inView.push(vertex);
    }
    const radius = Math.max(1, RADIUS * scale);
    const fontSize = radius * Math.min(0.95, 2.8 / String(graph.vertexCount).length);
    setFont(ctx, fontSize, 600);
    for (let at = 0; at < inView.length; at += Math.ceil(inView.length / MAX_DOTS)) {
      const vertex = inView[at];
      const [x, y, colour] = [this.x(vertex), this.y(vertex), colourAt(vertex)];
      ctx.fillStyle = css(radius < 4 && colour === palette.floor ? palette.muted : colour);
      if (radius < 4) {
        ctx.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
        continue;
      }
      disc(ctx, x, y, radius);
      ctx.strokeStyle = css(palette.muted);
      ctx.lineWidth = 1;
      ctx.stroke();
      ctx.fillStyle = inkOn(colour);
      if (fontSize >= 7) ctx.fillText(String(vertex + 1), x, y + fontSize / 16);
    }
  }
}
