"""Exports shots with the program that it is given, and reads them with OpenUSD."""
import json
import math
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from pxr import Gf, Usd, UsdGeom, UsdShade

ROOT = Path(__file__).parents[2]
ODD_NAME = '3 "crates" } \\ 水'
FALLING = {
    'format': 'tidewright-scene', 'version': 1, 'duration': 1.25,
    'tank': {'position': [10, 0, 0]},
    'domains': [{'solver': 'flip', 'size': [1, 4, 1], 'cell': 0.05}],
    'objects': [
        {'type': 'water', 'position': [0.3, 3.5, 0.7], 'size': [0.3, 0.3, 0.3]},
        {'type': 'body', 'name': ODD_NAME, 'position': [0.8, 3, 0.2]},
        {'type': 'wall', 'name': 'Live', 'position': [0.8, 0.1, 0.8], 'start': 1},
        {'type': 'camera', 'name': 'Eye', 'position': [0.5, 2, 4], 'look_at': [0.5, 2, 0],
         'field_of_view': 30}],
}


def middle_of(prim, time):
    points = UsdGeom.PointBased(prim).ComputePointsAtTime(time, math.floor(time))
    mean = sum((Gf.Vec3d(point) for point in points), Gf.Vec3d()) / len(points)
    return UsdGeom.Xformable(prim).ComputeLocalToWorldTransform(time).Transform(mean)


class StageTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.scene = self.folder / 'falling.tide'
        self.scene.write_text(json.dumps(FALLING))

    def export(self, scene, *words):
        stage = self.folder / 'out/shot.usda'
        subprocess.run([PROGRAM, 'export', scene, '--format', 'usd', '-o', stage.parent,
                        '--option', 'fps=24', *words], check=True)
        checked = subprocess.run([Path(sys.executable).with_name('usdchecker'), '--strict', stage],
                                 capture_output=True, text=True)
        self.assertEqual((checked.returncode, checked.stderr), (0, ''), checked.stdout)
        return stage

    def assert_near(self, found, wanted, bound):
        self.assertLess((Gf.Vec3d(found) - Gf.Vec3d(*wanted)).GetLength(), bound, found)

    def check_falling(self, stage, turned):
        self.assertEqual((stage.GetStartTimeCode(), stage.GetEndTimeCode()), (0, 30))
        self.assertEqual(stage.GetTimeCodesPerSecond(), 24)
        named = {prim.GetCustomDataByKey('name'): prim for prim in stage.Traverse()}
        water = stage.GetPrimAtPath('/Shot/Tank/Live/Water')
        for time in (0, 7, 12, 12.5):
            fallen = 9.81 * (time / 24) ** 2 / 2
            self.assert_near(middle_of(water, time), turned(10.3, 3.5 - fallen, 0.7), 0.04)
            self.assert_near(middle_of(named[ODD_NAME], time), turned(10.8, 3 - fallen, 0.2), 0.04)
        self.assert_near(UsdGeom.Mesh(water).GetVelocitiesAttr().Get(12)[0],
                         turned(0, -9.81 / 2, 0), 0.2)
        self.assertEqual([UsdGeom.Imageable(named['Live']).ComputeVisibility(time)
                          for time in (23, 24)], ['invisible', 'inherited'])
        frustum = UsdGeom.Camera(named['Eye']).GetCamera(0).frustum
        self.assert_near(frustum.position, turned(0.5, 2, 4), 1e-4)
        self.assert_near(frustum.ComputeViewDirection(), turned(0, 0, -1), 1e-4)
        self.assertAlmostEqual(frustum.GetFOV(True), 30, 2)
        self.assertTrue(UsdShade.MaterialBindingAPI(water).ComputeBoundMaterial()[0])
        flecks = UsdGeom.Points(stage.GetPrimAtPath('/Shot/Tank/Live/Whitewater'))
        self.assertGreater(flecks.GetPointCount(26), 10)
        self.assertEqual(len(flecks.GetWidthsAttr().Get(26)), flecks.GetPointCount(26))

    def test_ranges_join_into_one_stage(self):
        self.export(self.scene, '--from', '0.5')
        stage = Usd.Stage.Open(str(self.export(self.scene, '--until', '0.5')))
        self.assertEqual(UsdGeom.GetStageUpAxis(stage), 'Y')
        self.check_falling(stage, lambda x, y, z: (x, y, z))

    def test_z_may_be_up(self):
        stage = Usd.Stage.Open(str(self.export(self.scene, '--option', 'up="z"')))
        self.assertEqual(UsdGeom.GetStageUpAxis(stage), 'Z')
        self.check_falling(stage, lambda x, y, z: (x, -z, y))

    def test_every_mesh_is_whole_in_every_frame(self):
        for scene in ('resources/samples/wreck.tide', 'tests/scenes/pond-blast.tide'):
            stage = Usd.Stage.Open(str(self.export(ROOT / scene, '--until', '0.5')))
            stage.Reload()
            meshes = [UsdGeom.Mesh(prim) for prim in stage.Traverse() if prim.IsA(UsdGeom.Mesh)]
            self.assertGreater(len(meshes), 2)
            for mesh, time in ((mesh, time) for mesh in meshes for time in range(13)):
                points, corners = mesh.GetPointsAttr().Get(time), mesh.GetFaceVertexIndicesAttr()
                self.assertTrue(UsdGeom.Mesh.ValidateTopology(
                    corners.Get(time), mesh.GetFaceVertexCountsAttr().Get(time), len(points))[0])
                self.assertEqual(len(mesh.GetNormalsAttr().Get(time)), len(points))
                self.assertEqual(mesh.GetDisplayColorPrimvar().GetInterpolation(), 'vertex')


PROGRAM = sys.argv.pop()
unittest.main()
