import {
  CircleGeometry,
  DoubleSide,
  MeshBasicMaterial,
  MeshLambertMaterial,
  MeshPhongMaterial,
  TorusGeometry,
} from 'three';
import { InstanceBatch } from '../../../stage/instance-batch.js';
import { TILT } from './looks.js';
import { arrow, ball, flower, softDisc, symbols, wing } from './shapes.js';

/** Shiny, and darker towards the silhouette, which outlines every ball without a second pass. */
function jellyMaterial(): MeshPhongMaterial {
  const material = new MeshPhongMaterial({ shininess: 46, specular: '#5a5a5a' });
  material.onBeforeCompile = (shader) => {
    shader.fragmentShader = shader.fragmentShader.replace(
      '#include <opaque_fragment>',
      'outgoingLight *= mix(vec3(.3, .24, .36), vec3(1.), smoothstep(.16, .5, normal.z));\n$&',
    );
  };
  return material;
}

export const plantMaterial = () => new MeshLambertMaterial({ vertexColors: true, side: DoubleSide });

export const softBatch = (capacity: number, core: number, opacity: number) =>
  new InstanceBatch(
    softDisc(core),
    new MeshBasicMaterial({ vertexColors: true, transparent: true, depthWrite: false, opacity }),
    capacity,
  );

/** The shapes that everything alive is drawn with, anew for each frame. */
export function createBatches() {
  const jelly = jellyMaterial();
  const flat = new MeshBasicMaterial();
  const veil = new MeshBasicMaterial({ transparent: true, opacity: 0.85, depthWrite: false });
  const batches = {
    shadow: softBatch(130, 0.6, 0.42),
    glow: softBatch(90, 0.68, 0.85),
    segment: new InstanceBatch(ball(18, 7), jelly, 150),
    bead: new InstanceBatch(ball(8, 3), jelly, 420),
    torus: new InstanceBatch(new TorusGeometry(1, 0.36, 8, 22), jelly, 20),
    dot: new InstanceBatch(ball(14, 2), flat, 320, TILT),
    arc: new InstanceBatch(new TorusGeometry(1, 0.24, 4, 8, Math.PI), flat, 40, TILT),
    grin: new InstanceBatch(new CircleGeometry(1, 8, Math.PI, Math.PI), flat, 9, TILT),
    arrow: new InstanceBatch(arrow(), veil, 90),
    wing: new InstanceBatch(wing(), new MeshBasicMaterial({ vertexColors: true, side: DoubleSide }), 100),
    bloom: new InstanceBatch(flower(), plantMaterial(), 90),
  };
  batches.glow.mesh.renderOrder = 1;
  batches.arrow.mesh.renderOrder = 2;
  const symbol = symbols().map((shape) => (shape ? new InstanceBatch(shape, flat, 8, TILT) : batches.dot));
  return { ...batches, symbol, all: [...new Set([...Object.values(batches), ...symbol])] };
}

export type Batches = ReturnType<typeof createBatches>;
