import { Mesh, ShaderMaterial, Vector3, Vector4 } from 'three';
import { reshape } from '../../../stage/dispose.js';
import { Polygons } from '../../../stage/polygons.js';
import type { Point } from '../rules/beams.js';
import { buildArea, type Site } from '../rules/crossing.js';
import { behind, DECK_WIDTH_M, SLANT_X, SLANT_Y } from './slant.js';

// Black is graph paper, red a zone's hatching and green its outline.
const VERTEX = `varying vec2 p;varying vec3 kind;
void main(){p=position.xy-position.z*vec2(${SLANT_X},${SLANT_Y});kind=color;
gl_Position=projectionMatrix*modelViewMatrix*vec4(position,1.);}`;

const FRAGMENT = `uniform float shown,scale,pitch;uniform vec3 reach,aim;uniform vec4 area;varying vec2 p;varying vec3 kind;
float line(float away,float px){return smoothstep(px+.5,px-.5,abs(away)*scale);}
float grid(float size){vec2 d=abs(fract(p/size+.5)-.5)*size;return line(min(d.x,d.y),.5);}
void main(){vec4 c;
if(kind.g>.5)c=vec4(1,.3,.25,.9);
else if(kind.r>.5)c=vec4(1,.25,.2,.06+.22*step(.72,fract((p.x+p.y)*scale/16.)));
else{
float r=distance(p,reach.xy)-reach.z,inside=step(r,0.);
float ink=max(max(grid(pitch)*.1,grid(1.)*min(.3,scale*.018)),grid(4.)*.5)+inside*.13;
ink=max(ink,max(line(r,.8)*step(.1,reach.z),aim.z*max(line(p.x-aim.x,.7),line(p.y-aim.y,.7)))*.85);
vec2 edge=min((p-area.xy-vec2(0,.9))*vec2(1,4),area.zw-p);
c=vec4(mix(vec3(.1,.45,.9),vec3(1),min(1.,ink*2.2)),(.2+ink*.6)*smoothstep(-.1,4.,min(edge.x,edge.y)));
}
gl_FragColor=vec4(c.rgb,c.a*shown);}`;

const DEPTH_M = DECK_WIDTH_M + 0.9;
const OUTLINE_M = 0.07;

/** The graph paper, the no-build zones, and the guides around the beam in hand. */
export class Blueprint {
  private readonly uniforms = {
    shown: { value: 1 },
    scale: { value: 1 },
    pitch: { value: 1 },
    reach: { value: new Vector3() },
    aim: { value: new Vector3() },
    area: { value: new Vector4() },
  };

  readonly mesh = new Mesh(
    undefined,
    new ShaderMaterial({
      ...{ uniforms: this.uniforms, vertexShader: VERTEX, fragmentShader: FRAGMENT },
      vertexColors: true,
      transparent: true,
      depthWrite: false,
    }),
  );

  open(site: Site): void {
    const polygons = new Polygons(behind);
    const area = buildArea(site);
    polygons.rect(0, ...area, DEPTH_M);
    for (const [left, bottom, right, top] of site.zones) {
      polygons.rect(0xff0000, left, bottom, right, top, 0.3);
      for (const y of [bottom, top - OUTLINE_M]) polygons.rect(0x00ff00, left, y, right, y + OUTLINE_M, 0.3);
      for (const x of [left, right - OUTLINE_M]) polygons.rect(0x00ff00, x, bottom, x + OUTLINE_M, top, 0.3);
    }
    this.uniforms.area.value.set(...area);
    reshape(this.mesh, polygons.build());
  }

  draw(shown: number, scale: number, pitchM: number, from?: Point, reachM = 0, aim?: Point): void {
    const { uniforms } = this;
    this.mesh.visible = shown > 0;
    uniforms.shown.value = shown;
    uniforms.scale.value = scale;
    uniforms.pitch.value = pitchM;
    uniforms.reach.value.set(from?.[0] ?? 0, from?.[1] ?? 0, from ? reachM : 0);
    uniforms.aim.value.set(aim?.[0] ?? 0, aim?.[1] ?? 0, aim ? 1 : 0);
  }
}
