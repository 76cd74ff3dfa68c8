import { BufferAttribute, BufferGeometry, Points, ShaderMaterial, Vector3 } from 'three';
import { Random } from '../../../core/random.js';
import type { Layout } from './layout.js';

const COUNT = 44;

// A point's position is only its seed. About one in five is a falling leaf; the rest are pollen, which rises.
const VERTEX = `
uniform float clock; uniform vec3 box; varying float vLeaf; varying float vPhase;
void main() {
  vLeaf = step(.8, position.z);
  vPhase = clock * (.6 + position.z) + position.x * 40.;
  vec2 drift = vec2(.012 + position.z * .012, mix(.008, -.04, vLeaf)) * clock + vec2(sin(vPhase) * .015, 0.);
  vec2 place = (fract(position.xy + drift) * 1.1 - .05) * box.xy;
  gl_PointSize = box.z * mix(5. + position.z * 9., 17., vLeaf);
  gl_Position = projectionMatrix * viewMatrix * vec4(place, -5., 1.);
}`;

const FRAGMENT = `
varying float vLeaf; varying float vPhase;
void main() {
  vec2 p = gl_PointCoord * 2. - 1.;
  float turn = sin(vPhase) * 1.1 + .6;
  p = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * p;
  float leaf = smoothstep(0., .12, .45 * (1. - p.x * p.x) - abs(p.y));
  float glow = smoothstep(1., .1, length(p)) * (.6 + .3 * sin(vPhase * 2.));
  gl_FragColor = mix(vec4(1., .99, .86, glow), vec4(vec3(.56, .8, .36) * (1. - .14 * step(0., p.y)), leaf), vLeaf);
}`;

/** Pollen and leaves on the breeze, moved entirely by the GPU. */
export class Pollen {
  readonly points: Points;
  private readonly box = new Vector3();

  constructor(clock: { value: number }) {
    const random = new Random('pollen');
    const seeds = Float32Array.from({ length: COUNT * 3 }, () => random.fraction());
    this.points = new Points(
      new BufferGeometry().setAttribute('position', new BufferAttribute(seeds, 3)),
      new ShaderMaterial({
        uniforms: { clock, box: { value: this.box } },
        vertexShader: VERTEX,
        fragmentShader: FRAGMENT,
        transparent: true,
        depthWrite: false,
      }),
    );
    this.points.frustumCulled = false;
  }

  fit({ width, height }: Layout, pixelRatio: number): void {
    this.box.set(width, height, pixelRatio);
  }
}
