"""Imports a shot that Tidewright has exported for Blender.

Install this file as an add-on, and choose File > Import > Tidewright shot. Or, in its own folder:
    blender --python tidewright_shot.py
"""
import json
import math
import sys
from pathlib import Path
from typing import Any

import bpy
import numpy
from bpy_extras.io_utils import ImportHelper

bl_info = {
    'name': 'Tidewright shot',
    'description': 'Imports water, whitewater, solids and cameras from Tidewright',
    'blender': (3, 4, 0),
    'location': 'File > Import',
    'category': 'Import-Export',
}

PLY_TYPES = {'float': '<f4', 'uchar': 'u1', 'uint': '<u4'}
TRIANGLE = numpy.dtype([('count', 'u1'), ('corners', '<u4', 3)])


def read_ply(path: Path) -> tuple[Any, Any]:
    """The vertices, with a field for each property, and the corners of the triangles."""
    data = path.read_bytes()
    start = data.index(b'end_header\n') + len(b'end_header\n')
    lines = [line.split() for line in data[:start].decode().splitlines()]
    counts = {words[1]: int(words[2]) for words in lines if words[0] == 'element'}
    fields = [(words[2], PLY_TYPES[words[1]]) for words in lines
              if words[0] == 'property' and words[1] != 'list']
    vertices = numpy.frombuffer(data, fields, counts['vertex'], start)
    triangles = numpy.frombuffer(data, TRIANGLE, counts.get('face', 0), start + vertices.nbytes)
    return vertices, triangles['corners']


def fill_mesh(mesh: Any, path: Path) -> None:
    """A frame that has no file is empty."""
    mesh.clear_geometry()
    if not path.exists():
        return
    vertices, corners = read_ply(path)

    def columns(*names: str) -> Any:
        return numpy.stack([vertices[name] for name in names], 1).astype('f4')

    def add(name: str, kind: str, key: str, values: Any) -> None:
        mesh.attributes.new(name, kind, 'POINT').data.foreach_set(key, values.ravel())

    mesh.vertices.add(len(vertices))
    mesh.vertices.foreach_set('co', columns('x', 'y', 'z').ravel())
    mesh.loops.add(corners.size)
    mesh.loops.foreach_set('vertex_index', corners.astype('i4').ravel())
    mesh.polygons.add(len(corners))
    mesh.polygons.foreach_set('loop_start', numpy.arange(0, corners.size, 3, 'i4'))
    if bpy.app.version < (4, 0, 0):
        mesh.polygons.foreach_set('loop_total', numpy.full(len(corners), 3, 'i4'))
    mesh.polygons.foreach_set('use_smooth', numpy.ones(len(corners), bool))
    mesh.update(calc_edges=True)
    # Cycles blurs by an attribute of this name.
    add('velocity', 'FLOAT_VECTOR', 'vector', columns('vx', 'vy', 'vz'))
    colour = columns('red', 'green', 'blue') / 255
    add('colour', 'FLOAT_VECTOR', 'vector',
        numpy.where(colour < 0.04045, colour / 12.92, ((colour + 0.055) / 1.055) ** 2.4))
    for name in {'foam', 'strength', 'kind'}.intersection(vertices.dtype.names):
        add(name, 'FLOAT', 'value', columns(name))


@bpy.app.handlers.persistent
def show_frame(scene: Any, _graph: Any = None) -> None:
    """Motion blur visits times about a frame, and all of them must find the same mesh."""
    for each in scene.objects:
        if 'tidewright_folder' in each:
            first, last = each['tidewright_frames']
            shown_number = each.data.get('tidewright_number', math.inf)
            if scene.frame_subframe and abs(scene.frame_current_final - shown_number) < 1:
                continue
            number = min(max(round(scene.frame_current_final), first), last)
            path = Path(bpy.path.abspath(each['tidewright_folder'])) / f'frame_{number:05}.ply'
            shown = f'{path} {path.stat().st_mtime if path.exists() else 0}'
            if each.data.get('tidewright_shown') != shown:
                fill_mesh(each.data, path)
                each.data['tidewright_shown'], each.data['tidewright_number'] = shown, number


def add_node(tree: Any, kind: str, inputs: dict[Any, Any], **settings: Any) -> Any:
    """An input is a value, or the output of another node."""
    node = tree.nodes.new(kind)
    node.location = (220 * len(tree.nodes), 0)
    for name, value in settings.items():
        setattr(node, name, value)
    for name, value in inputs.items():
        if isinstance(value, bpy.types.NodeSocket):
            tree.links.new(value, node.inputs[name])
        else:
            node.inputs[name].default_value = value
    return node


def new_material(name: str) -> tuple[Any, Any]:
    """With a node that gives the colours of the vertices."""
    material = bpy.data.materials.new(name)
    material.use_nodes = True
    material.node_tree.nodes.clear()
    return material, add_node(material.node_tree, 'ShaderNodeAttribute', {},
                              attribute_name='colour').outputs['Color']


def matte_material(name: str) -> Any:
    material, colour = new_material(name)
    matte = add_node(material.node_tree, 'ShaderNodeBsdfDiffuse', {'Color': colour})
    add_node(material.node_tree, 'ShaderNodeOutputMaterial', {'Surface': matte.outputs[0]})
    return material


def water_material() -> Any:
    """Tinted glass under its foam. It lets light through to the bed, as caustics would."""
    material, colour = new_material('Water')
    material.diffuse_color = (0.1, 0.4, 0.6, 1)
    tree = material.node_tree

    def output(kind: str, inputs: dict[Any, Any], **settings: Any) -> Any:
        return add_node(tree, 'ShaderNode' + kind, inputs, **settings).outputs[0]

    tint = output('MixRGB', {0: 0.55, 1: colour, 2: (1, 1, 1, 1)})
    glass = output('BsdfGlass', {'Color': tint, 'IOR': 1.333, 'Roughness': 0.02})
    shadow = add_node(tree, 'ShaderNodeLightPath', {}).outputs['Is Shadow Ray']
    clear = output('MixShader', {0: shadow, 1: glass,
                                 2: output('BsdfTransparent', {'Color': tint})})
    foam = add_node(tree, 'ShaderNodeAttribute', {}, attribute_name='foam').outputs['Fac']
    cover = output('Math', {0: foam, 1: foam}, operation='MULTIPLY')
    surface = output('MixShader', {0: cover, 1: clear,
                                   2: output('BsdfDiffuse', {'Color': (0.9, 0.9, 0.9, 1)})})
    add_node(tree, 'ShaderNodeOutputMaterial', {'Surface': surface})
    return material


def draw_as_points(flecks: Any, radius: float) -> None:
    tree = bpy.data.node_groups.new('Whitewater', 'GeometryNodeTree')
    for way, sockets in (('INPUT', 'inputs'), ('OUTPUT', 'outputs')):
        if bpy.app.version < (4, 0, 0):
            getattr(tree, sockets).new('NodeSocketGeometry', 'Geometry')
        else:
            tree.interface.new_socket('Geometry', in_out=way, socket_type='NodeSocketGeometry')
    strength = add_node(tree, 'GeometryNodeInputNamedAttribute', {'Name': 'strength'})
    size = add_node(tree, 'ShaderNodeMath', {
        0: next(socket for socket in strength.outputs if socket.enabled), 1: radius
    }, operation='MULTIPLY')
    points = add_node(tree, 'GeometryNodeMeshToPoints', {
        'Mesh': add_node(tree, 'NodeGroupInput', {}).outputs[0], 'Radius': size.outputs[0]})
    painted = add_node(tree, 'GeometryNodeSetMaterial', {
        'Geometry': points.outputs[0], 'Material': flecks.data.materials[0]})
    add_node(tree, 'NodeGroupOutput', {0: painted.outputs[0]})
    flecks.modifiers.new('Points', 'NODES').node_group = tree


def import_stage(folder: Path, shot: dict[str, Any]) -> Any:
    """The solids and the cameras. Returns the tank, which the water stands in."""
    scene = bpy.context.scene
    if 'bool' not in vars(numpy):  # Blender 3.4's importer needs it, and NumPy 1.24 lacks it.
        setattr(numpy, 'bool', bool)
    before = set(scene.objects)
    scene.render.fps, scene.render.fps_base = shot['whole_fps'], 1
    bpy.ops.import_scene.gltf(filepath=str(folder / 'stage.glb'))
    scene.render.fps_base = shot['whole_fps'] / shot['fps']
    added = set(scene.objects) - before
    for each in added:
        if 'tidewright_camera' not in each:
            continue
        camera = next(one for one in (each, *each.children) if one.type == 'CAMERA')
        views = shot['fields_of_view'][each['tidewright_camera']]
        for number, degrees in enumerate(views if len(set(views)) > 1 else (), shot['first']):
            camera.data.angle_y = math.radians(degrees)
            camera.data.keyframe_insert('lens', frame=number)
        if each['tidewright_camera'] == 0:
            scene.camera = camera
    return next(each for each in added if 'tidewright_tank' in each)


def import_shot(folder: Path) -> None:
    shot = json.loads((folder / 'blender.json').read_text('utf-8'))
    if (shot.get('format'), shot.get('version')) != ('tidewright-blender', 1):
        raise ValueError('this is not a shot that this add-on reads; use the one in its folder')
    scene = bpy.context.scene
    tank = import_stage(folder, shot)
    scene.frame_start, scene.frame_end = shot['first'], shot['first'] + shot['frames'] - 1
    for name in ('Water', 'Whitewater', 'Figures'):
        frames = folder.resolve() / name.lower()
        if not frames.is_dir():
            continue
        made = bpy.data.objects.new(name, bpy.data.meshes.new(name))
        bpy.context.collection.objects.link(made)
        made.parent = tank
        made['tidewright_folder'] = str(frames)
        made['tidewright_frames'] = (scene.frame_start, scene.frame_end)
        made.data.materials.append(water_material() if name == 'Water' else matte_material(name))
        if name == 'Whitewater':
            draw_as_points(made, shot['radius'])
    scene.render.engine = 'CYCLES'
    scene.render.use_motion_blur = True
    scene.render.use_lock_interface = True  # Meshes are replaced while it renders.
    scene.frame_set(scene.frame_start)
    show_frame(scene)


def add_daylight() -> None:
    scene = bpy.context.scene
    scene.world = bpy.data.worlds.new('Daylight')
    scene.world.color = (0.45, 0.52, 0.6)
    bpy.ops.object.light_add(type='SUN', rotation=(0.7, 0.2, 0.5))
    bpy.context.object.data.energy = 3


class ImportShot(bpy.types.Operator, ImportHelper):  # type: ignore[misc]
    """Import a folder that Tidewright has exported for Blender"""
    bl_idname = 'import_scene.tidewright'
    bl_label = 'Import Tidewright shot'
    bl_options = {'UNDO'}
    filename_ext = '.json'

    def execute(self, _context: Any) -> set[str]:
        chosen = Path(self.filepath)
        try:
            import_shot(chosen if chosen.is_dir() else chosen.parent)
        except (OSError, ValueError) as error:
            self.report({'ERROR'}, f'{chosen}: {error}')
            return {'CANCELLED'}
        return {'FINISHED'}


def draw_menu(menu: Any, _context: Any) -> None:
    menu.layout.operator(ImportShot.bl_idname, text='Tidewright shot (blender.json)')


def register() -> None:
    bpy.utils.register_class(ImportShot)
    bpy.types.TOPBAR_MT_file_import.append(draw_menu)
    bpy.app.handlers.frame_change_pre.append(show_frame)


def unregister() -> None:
    bpy.app.handlers.frame_change_pre.remove(show_frame)
    bpy.types.TOPBAR_MT_file_import.remove(draw_menu)
    bpy.utils.unregister_class(ImportShot)


if __name__ == '__main__':
    register()
    # Given on the command line without a file, it finds only Blender's cube, and nobody's work.
    if not bpy.data.filepath and any(word.endswith(Path(__file__).name) for word in sys.argv):
        bpy.data.batch_remove(bpy.context.scene.objects)
        add_daylight()
    if not any('tidewright_folder' in each for each in bpy.context.scene.objects):
        import_shot(Path(__file__).parent)
