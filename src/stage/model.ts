import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DataTexture,
  Euler,
  Matrix3,
  Matrix4,
  MeshToonMaterial,
  Quaternion,
  RedFormat,
  Vector3,
  type ColorRepresentation,
} from 'three';

export type Triple = readonly [number, number, number];

const ATTRIBUTES = ['position', 'normal', 'color'];

/** One coloured piece of a model: scaled, then turned (radians about x, y, z), then placed. */
export interface Part {
  readonly shape: BufferGeometry;
  /** Left out, the shape keeps its own vertex colours, so that models can be parts of others. */
  readonly colour?: ColorRepresentation;
  readonly at?: Triple;
  readonly turn?: Triple;
  readonly scale?: Triple | number;
  /** Gives each face its own normal, for a low-poly look. */
  readonly faceted?: boolean;
}

/** Bakes parts into one geometry with vertex colours, which costs one draw call. The shapes are left untouched. */
export function buildModel(parts: readonly Part[]): BufferGeometry {
  const countOf = ({ shape }: Part) => (shape.index ?? shape.getAttribute('position')).count;
  const size = parts.reduce((sum, part) => sum + countOf(part) * 3, 0);
  const arrays = ATTRIBUTES.map(() => new Float32Array(size));
  let start = 0;
  for (const part of parts) {
    const end = start + countOf(part) * 3;
    placePart(part, arrays, start, end);
    if (part.faceted || !part.shape.hasAttribute('normal')) {
      geometryOf(arrays.map((array) => array.subarray(start, end))).computeVertexNormals();
    }
    start = end;
  }
  return geometryOf(arrays);
}

function geometryOf(arrays: readonly Float32Array[]): BufferGeometry {
  const geometry = new BufferGeometry();
  ATTRIBUTES.forEach((name, at) => geometry.setAttribute(name, new BufferAttribute(arrays[at]!, 3)));
  return geometry;
}

/** Writes straight into the model's arrays: a geometry for each of a scene's thousand parts would be slow. */
function placePart(
  { shape, colour, at = [0, 0, 0], turn = [0, 0, 0], scale = 1 }: Part,
  [positions, normals, colours]: readonly Float32Array[],
  start: number,
  end: number,
): void {
  const size = typeof scale === 'number' ? new Vector3().setScalar(scale) : new Vector3(...scale);
  const rotation = new Quaternion().setFromEuler(new Euler(...turn));
  const matrix = new Matrix4().compose(new Vector3(...at), rotation, size);
  const normalMatrix = new Matrix3().getNormalMatrix(matrix);
  const { position, normal, color } = shape.attributes;
  const order = shape.index?.array;
  const tint = new Color(colour ?? 0xffffff);
  const vector = new Vector3();
  for (let offset = start, corner = 0; offset < end; offset += 3, corner++) {
    const vertex = order ? order[corner]! : corner;
    vector.fromBufferAttribute(position!, vertex).applyMatrix4(matrix).toArray(positions!, offset);
    if (normal)
      vector.fromBufferAttribute(normal, vertex).applyNormalMatrix(normalMatrix).toArray(normals!, offset);
    if (color && colour === undefined) tint.fromBufferAttribute(color, vertex);
    tint.toArray(colours!, offset);
  }
}

/** Cel shading for models from `buildModel`. `bands` are the light levels from shadow to full, 0 to 255. */
export function toonMaterial(bands: readonly number[] = [110, 185, 255]): MeshToonMaterial {
  const gradientMap = new DataTexture(new Uint8Array(bands), bands.length, 1, RedFormat);
  gradientMap.needsUpdate = true;
  return new MeshToonMaterial({ vertexColors: true, gradientMap });
}
