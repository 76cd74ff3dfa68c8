import { Color, ShaderMaterial, Vector3 } from 'three';
import { BONE, type Point } from './cel-builder.js';

/** Half the outline's width in world units, shared by every cel material of a scene. */
export interface Ink {
  value: number;
}

const VARYINGS = `varying vec4 vPaint; varying vec3 vNormal; varying vec3 vPlace;`;

// The camera looks straight down z, so world space is as good as view space.
const PLACE = `${VARYINGS}
attribute vec4 paint; attribute vec4 rig; uniform float ink;
void place(vec3 p, vec3 n) {
  vec4 world = instanceMatrix * vec4(p, 1.);
  mat3 m = mat3(instanceMatrix);
  vNormal = normalize(m * (n / vec3(dot(m[0], m[0]), dot(m[1], m[1]), dot(m[2], m[2]))));
  world.xyz += paint.a * vec3(vNormal.xy * ink, -.035);
  vPaint = paint;
  vPlace = world.xyz;
  gl_Position = projectionMatrix * viewMatrix * world;
}`;

// Three bands of light from the upper left, a cool shadow, and the low sun on the far rim.
const SHADE = `${VARYINGS}
float past(float edge, float value) { float w = fwidth(value) * .7 + 1e-4; return smoothstep(edge - w, edge + w, value); }
vec3 shade(vec3 colour) {
  vec3 n = normalize(vNormal);
  vec3 sun = normalize(vec3(-.45, .62, .65));
  float light = dot(n, sun);
  float facet = dot(normalize(cross(dFdx(vPlace), dFdy(vPlace))), sun) - light;
  vec3 lit = colour * mix(vec3(.6, .54, .72), vec3(.96), past(.2, light));
  lit += (sqrt(colour) * .13 + .012) * past(.87, light);
  lit += sqrt(colour) * vec3(.2, .13, .05) * past(.86, dot(n.xy, vec2(.92, -.38)));
  return mix(lit * (1. + facet * .2), colour * vec3(.14, .1, .15) + vec3(.012, .005, .012), vPaint.a);
}`;

// pose[0]: head yaw, pitch, roll, and the extra yaw that shows beaks, crests and tails in profile.
// pose[1]: wing spread, wing lift, jaw, crest. pose[2]: gaze x and y, eyelid, mood. pose[3].x: tail.
const BIRD_VERTEX = `${PLACE}
attribute mat4 pose; uniform vec3 neck; varying vec4 vFace; varying vec3 vEye;
mat3 turnX(float a) { float c = cos(a), s = sin(a); return mat3(1,0,0, 0,c,s, 0,-s,c); }
mat3 turnY(float a) { float c = cos(a), s = sin(a); return mat3(c,0,-s, 0,1,0, s,0,c); }
mat3 turnZ(float a) { float c = cos(a), s = sin(a); return mat3(c,s,0, -s,c,0, 0,0,1); }
void main() {
  int bone = int(rig.w + .5);
  vec3 p = position - rig.xyz;
  mat3 turn = mat3(1);
  if (bone == ${BONE.wing}) {
    float side = sign(rig.x), spread = pose[1].x;
    p *= 1. + spread * vec3(0., .5, .55);
    turn = turnZ(side * pose[1].y) * turnY(side * spread * -1.35);
  } else if (bone == ${BONE.tail}) turn = turnZ(pose[3].x) * turnY(pose[0].w);
  else if (bone == ${BONE.fan}) { p *= 1. + pose[1].w * .2; turn = turnY(pose[0].w * -.6) * turnZ(pose[3].x * .4); }
  else if (bone == ${BONE.beak}) turn = turnY(pose[0].w) * turnX(pose[1].z * -.3);
  else if (bone == ${BONE.jaw}) turn = turnY(pose[0].w) * turnX(pose[1].z * .55);
  else if (bone == ${BONE.crest}) { p *= 1. + pose[1].w * .22; turn = turnY(pose[0].w * 1.3) * turnX(pose[1].w * .2); }
  p = turn * p + rig.xyz;
  vec3 n = turn * normal;
  if (bone >= ${BONE.head}) {
    turn = turnZ(pose[0].z) * turnY(pose[0].x) * turnX(pose[0].y);
    p = turn * (p - neck) + neck;
    n = turn * n;
  }
  vFace = pose[2];
  vEye = bone == ${BONE.eye} ? rig.xyz : vec3(0);
  place(p, n);
  // Heads lean towards the camera, so that a crest passes in front of the branch above.
  gl_Position.z += projectionMatrix[2][2] * max(0., p.y - .9) * .6;
}`;

// Eyes are drawn here, so that they stay round and sharp at any size. Mood 1 is a smile, and -1 a wince.
const BIRD_FRAGMENT = `${SHADE}
uniform vec3 iris; varying vec4 vFace; varying vec3 vEye;
void main() {
  vec3 colour = shade(vPaint.rgb);
  vec3 dark = vec3(.014, .008, .02);
  vec2 e = vEye.xy;
  float r = length(e), w = length(fwidth(e)) * .55 + 1e-3;
  if (abs(vEye.z) > .5) {
    float cover;
    vec3 eye = dark;
    if (abs(vFace.w) > .5 || vFace.z > .85) {
      float line = vFace.w < -.5 ? abs(abs(e.y) * 1.3 - .55 - e.x * vEye.z) * .62
        : abs(length(vec2(e.x, vFace.w > .5 ? e.y + .45 : e.y - .6)) - .72);
      cover = smoothstep(w, -w, max(line - .14, max(r - .9, vFace.w > .5 ? -e.y - .3 : vFace.w < -.5 ? -1. : e.y - .3)));
      eye = dot(vPaint.rgb, vec3(1)) < .3 ? vec3(.9) : dark;
    } else {
      vec2 pupil = e - vFace.xy * .22 + vec2(vEye.z * .05, 0.);
      eye = mix(iris, dark, smoothstep(w, -w, length(pupil) - .64));
      eye = mix(eye, vec3(1), smoothstep(w, -w, min(length(pupil - vec2(-.2, .24)) - .2, length(pupil - vec2(.22, -.22)) - .08)));
      float lid = e.y - 1.1 + vFace.z * 2.;
      eye = mix(eye, dark, smoothstep(-w, w, max(r - .86, lid + .13)));
      eye = mix(eye, colour * .85, smoothstep(-w, w, lid));
      cover = smoothstep(w, -w, r - .93);
    }
    colour = mix(colour, eye, cover);
  }
  gl_FragColor = vec4(colour, 1.);
  #include <colorspace_fragment>
}`;

export function birdMaterial(ink: Ink, neck: Point, iris: number): ShaderMaterial {
  return new ShaderMaterial({
    uniforms: { ink, neck: { value: new Vector3(...neck) }, iris: { value: new Color(iris) } },
    vertexShader: BIRD_VERTEX,
    fragmentShader: BIRD_FRAGMENT,
  });
}

// Wood is modelled along x. The grain is wavy lines, broken into strokes, that part around knots.
const WOOD_VERTEX = `${PLACE}
varying vec2 vGrain;
void main() {
  vGrain = vec2(position.x * length(instanceMatrix[0].xyz) + instanceMatrix[3].y * 3.7 + instanceMatrix[3].x * 1.3, atan(normal.y, abs(normal.z)));
  place(position, normal);
}`;

const WOOD_FRAGMENT = `${SHADE}
uniform float lines; varying vec2 vGrain;
void main() {
  float x = vGrain.x;
  vec2 toKnot = vec2((mod(x, 3.1) - 1.55) * 3.2, (vGrain.y - .55 * sin(floor(x / 3.1) * 2.4)) * lines);
  float knot = length(toKnot);
  float y = vGrain.y * lines + sin(x * 1.7) * .3 + sin(x * 4.1 + vGrain.y * 3.) * .12 - toKnot.y * .8 * exp(-knot * knot * .5);
  float stroke = .17 * sin(x * 2.3 + floor(y) * 2.7) + .03;
  float grain = max(past(0., stroke - abs(fract(y) - .5)) * past(.62, knot), past(-.06, -abs(knot - .42)) + past(-.16, -knot));
  gl_FragColor = vec4(shade(vPaint.rgb * (1. - grain * .34)), 1.);
  #include <colorspace_fragment>
}`;

/** `lines` is how many lines of grain there are to a radian of girth. */
export function woodMaterial(ink: Ink, lines: number): ShaderMaterial {
  return new ShaderMaterial({
    uniforms: { ink, lines: { value: lines } },
    vertexShader: WOOD_VERTEX,
    fragmentShader: WOOD_FRAGMENT,
  });
}
