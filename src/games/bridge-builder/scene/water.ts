import { Color, DoubleSide, ShaderMaterial, Vector4, type BufferGeometry } from 'three';
import { Polygons } from '../../../stage/polygons.js';
import type { Site } from '../rules/crossing.js';
import { HORIZON_DEPTH_M, WORLD_M } from './backdrop.js';
import { FALLS_DEPTH_M, fallsOf, FOREGROUND_M } from './land.js';
import { SLANT_X } from './slant.js';
import { PALETTES } from './palettes.js';

// The red channel marks a falling sheet. `site` is the lip's height, its two edges, and the speed of the current.
const VERTEX = `varying vec3 p;varying float falls;
void main(){p=position;falls=color.r;gl_Position=projectionMatrix*modelViewMatrix*vec4(position,1.);}`;

const FRAGMENT = `uniform float time;uniform vec3 shallows,deeps;uniform vec4 site,splash;varying vec3 p;varying float falls;
float hash(vec2 v){return fract(sin(dot(mod(v,64.),vec2(12.99,78.23)))*437.585);}
float noise(vec2 v){vec2 i=floor(v),f=smoothstep(0.,1.,fract(v));
return mix(mix(hash(i),hash(i+vec2(1,0)),f.x),mix(hash(i+vec2(0,1)),hash(i+1.),f.x),f.y);}
void main(){vec3 c;float foam;
if(falls>.5){
float n=noise(vec2(p.x*2.2,p.y*.22+time*1.3))*.6+noise(vec2(p.x*5.,p.y*.5+time*3.4))*.4;
c=mix(deeps,shallows,.55+floor(n*4.)*.17);
foam=smoothstep(.62,.66,n+.35*smoothstep(3.,0.,p.y-splash.w)+.3*smoothstep(.7,0.,site.x-p.y))*.85;
}else{
vec2 q=vec2(p.x-p.z*${SLANT_X},p.z-time*site.w);
float n=noise(q*vec2(.3,.36)+time*.12),m=noise(q*vec2(.8,1.3)+vec2(n*1.5-time*.25,0));
c=mix(shallows,deeps,smoothstep(-22.,30.,p.z)*.85+floor(n*3.+m*.6)*.07);
foam=smoothstep(.66,.69,m*(.5+n*.5))*.75;
if(site.z>site.y)foam+=smoothstep(.5,.55,m*.6+smoothstep(9.,0.,length(vec2(max(0.,max(site.y-p.x,p.x-site.z))*3.,p.z+${FALLS_DEPTH_M}.)))*.6-.12)*.8;
float r=length(vec2(p.x-splash.x,(p.z+1.5)*.8)),age=time-splash.y;
foam+=step(.45,sin(r*3.-age*7.)*m+.2)*step(r,age*3.+1.5)*smoothstep(3.,0.,age)*splash.z;
}
gl_FragColor=vec4(mix(c,vec3(1),min(foam,.92)),1);}`;

const CURRENT_MPS = 0.8;
const RAPIDS_MPS = 4.5;

export function waterMaterial() {
  const uniforms = {
    time: { value: 0 },
    shallows: { value: new Color() },
    deeps: { value: new Color() },
    site: { value: new Vector4() },
    /** Where and when the last big splash was, its strength, and the water's height. */
    splash: { value: new Vector4() },
  };
  const material = new ShaderMaterial({
    ...{ uniforms, vertexShader: VERTEX, fragmentShader: FRAGMENT },
    vertexColors: true,
    side: DoubleSide,
  });
  return { material, uniforms };
}

/** The water's shape on a site. It also sets the material's colours and current. */
export function buildWater(
  site: Site,
  uniforms: ReturnType<typeof waterMaterial>['uniforms'],
): BufferGeometry {
  const polygons = new Polygons();
  const { shallows, deeps } = PALETTES[site.setting];
  const { floor } = site;
  const [lip, left, right] = site.setting === 'waterfall' ? fallsOf(site) : [0, 0, 0];
  const [back, z] = [-HORIZON_DEPTH_M - 4, -FALLS_DEPTH_M];
  // prettier-ignore
  if (site.water) polygons.face(0, [[-WORLD_M, floor, back], [WORLD_M, floor, back], [WORLD_M * 2, floor, FOREGROUND_M], [-WORLD_M, floor, FOREGROUND_M]]);
  // prettier-ignore
  if (right > left) polygons.face(0xff0000, [[left, floor - 1, z], [right, floor - 1, z], [right, lip, z], [left, lip, z]]);
  // The shader writes its colours as they are, so they must not be made linear.
  uniforms.shallows.value.set(shallows).convertLinearToSRGB();
  uniforms.deeps.value.set(deeps).convertLinearToSRGB();
  uniforms.site.value.set(lip, left, right, right > left ? RAPIDS_MPS : CURRENT_MPS);
  uniforms.splash.value.set(0, 0, 0, floor);
  return polygons.build();
}
