<Scene Version="1" Up="z" Background="#2c2a5e">
  <!-- A floating glade at sunset. tools/art/glade.py builds the model and paints the tiles. -->
  <Camera Window="-29.6,29.6,20,-17"/>
  <Orbit Azimuth="33" Elevation="28" Center="17.5,13.5,0" ShadeX="0.95" ShadeY="0.86"/>
  <Light Sun="-3.4,-5,3.3" SunColor="#ffd498" ShadowColor="#c8c8ff" Brightness="1.34"
         Shadow="0.46" Occlusion="0.5" Softness="2" Sky="0.6"/>

  <!-- Each colour of the model's palette stands for a kind of block. -->
  <Model Filename="glade/glade.vox" PosX="-5" PosY="-5" PosZ="-17">
    <Key Index="1" Texture="glade/turf.png"><Top Texture="glade/grass.png"/><Bottom Texture="glade/dirt.png"/></Key>
    <Key Index="2" Texture="glade/turf.png"><Top Texture="glade/grass.png" Color="#e6f4f0"/></Key>
    <Key Index="3" Texture="glade/dirt.png"/>
    <Key Index="4" Texture="glade/stone.png"/>
    <Key Index="5" Texture="glade/sand.png"/>
    <Key Index="6" Texture="glade/dirt.png"><Top Texture="glade/sand.png" Color="#e8d4c4"/></Key>
    <Key Index="7" Opacity="0.72" Glow="0.5">
      <Top Texture="glade/water.gif"/>
      <Sides Texture="glade/waterfall.gif"/>
    </Key>

    <!-- Trees. -->
    <Key Index="8" Texture="glade/bark.png"/>
    <Key Index="9" Texture="glade/oak.png"/>
    <Key Index="10" Texture="glade/pine.png"/>
    <Key Index="11" Texture="glade/blossom.png" Glow="0.15"/>
    <Key Index="12" Texture="glade/maple.png" Glow="0.1"/>

    <!-- Plants. A little glow stands for the light that shines through them. -->
    <Key Index="13" Shape="cross" Texture="glade/tuft.png" Glow="0.3"/>
    <Key Index="14" Shape="cross" Texture="glade/poppy.png" Glow="0.5"/>
    <Key Index="15" Shape="cross" Texture="glade/daisy.png" Glow="0.5"/>
    <Key Index="16" Shape="cross" Texture="glade/lupin.png" Glow="0.5"/>
    <Key Index="17" Shape="cross" Texture="glade/reed.png" Glow="0.3"/>
    <Key Index="18" Shape="flat" Texture="glade/lily.png" RotateX="-90" PosZ="-0.47"/>

    <!-- The cottage and the bridge. -->
    <Key Index="19" Texture="glade/brick.png"/>
    <Key Index="20" Texture="glade/plaster.png"/>
    <Key Index="21" Texture="glade/window.png" Glow="1"/>
    <Key Index="22" Texture="glade/roof.png" Size="1,1.414,0.74" RotateX="45" PosZ="-0.1"/>
    <Key Index="23" Texture="glade/roof.png" Size="1,1.414,0.74" RotateX="-45" PosZ="-0.1"/>
    <Key Index="24" Texture="glade/planks.png" Size="1,0.92,0.25" RotateZ="90" PosZ="-0.75"/>

    <!-- A torch: its post, its flame, and a halo that faces the camera. Then the waterfall's foam. -->
    <Key Index="25" Texture="glade/bark.png" Size="0.22,0.22,1.4" PosZ="0.4"/>
    <Key Index="26" Shape="cross" Texture="glade/flame.gif" Glow="1" PosZ="0.3"/>
    <Key Index="27" Shape="flat" Texture="glade/halo.png" Filter="linear" Glow="1" Size="4" RotateZ="33" PosZ="0.7"/>
    <Key Index="28" Shape="flat" Texture="glade/foam.gif" Size="1.4" PosY="0.3" PosZ="0.4" Glow="0.8"/>
  </Model>
  <Block PosX="27" PosY="14.5" PosZ="2" Size="1.2,0.2,2" Texture="glade/door.png"/>
  <Block PosX="27" PosY="17.5" PosZ="7.6" Size="9.3,0.8,0.8" RotateX="45" Texture="glade/bark.png"/>

  <Picture>
    <Region Color="#39316c"><Translate Y="-20"><Ellipse RadiusX="80" RadiusY="36"/></Translate></Region>
    <Region Color="#4c3a7a"><Translate Y="-20"><Ellipse RadiusX="76" RadiusY="31"/></Translate></Region>
    <Region Color="#684486"><Translate Y="-20"><Ellipse RadiusX="72" RadiusY="26.5"/></Translate></Region>
    <Region Color="#8c508c"><Translate Y="-20"><Ellipse RadiusX="68" RadiusY="22"/></Translate></Region>
    <Region Color="#b4608c"><Translate Y="-20"><Ellipse RadiusX="64" RadiusY="18"/></Translate></Region>
    <Region Color="#d87888"><Translate Y="-20"><Ellipse RadiusX="60" RadiusY="14"/></Translate></Region>
    <Region Color="#f09888"><Translate Y="-20"><Ellipse RadiusX="56" RadiusY="10.5"/></Translate></Region>
    <Region Color="#fcbc94"><Translate Y="-20"><Ellipse RadiusX="52" RadiusY="7"/></Translate></Region>
    <Region Name="moon" Color="#ffeed8">
      <Translate X="-22" Y="14.5">
        <Intersect>
          <Ellipse RadiusX="1.8" RadiusY="1.8"/>
          <Complement><Translate X="0.8" Y="0.5"><Ellipse RadiusX="1.55" RadiusY="1.55"/></Translate></Complement>
        </Intersect>
      </Translate>
    </Region>
    <Region Name="stars" Color="#ffeed8" Opacity="0.8">
      <Union>
        <Translate X="-27" Y="18"><Ellipse RadiusX="0.08" RadiusY="0.08"/></Translate>
        <Translate X="-16.5" Y="17.5"><Ellipse RadiusX="0.11" RadiusY="0.11"/></Translate>
        <Translate X="-26.5" Y="11"><Ellipse RadiusX="0.07" RadiusY="0.07"/></Translate>
        <Translate X="3" Y="18.6"><Ellipse RadiusX="0.08" RadiusY="0.08"/></Translate>
        <Translate X="12" Y="16.5"><Ellipse RadiusX="0.11" RadiusY="0.11"/></Translate>
        <Translate X="17" Y="18.7"><Ellipse RadiusX="0.07" RadiusY="0.07"/></Translate>
        <Translate X="22" Y="15.8"><Ellipse RadiusX="0.08" RadiusY="0.08"/></Translate>
        <Translate X="27" Y="17.8"><Ellipse RadiusX="0.12" RadiusY="0.12"/></Translate>
        <Translate X="27.5" Y="11.5"><Ellipse RadiusX="0.07" RadiusY="0.07"/></Translate>
      </Union>
    </Region>
    <Region Name="clouds" Color="#ffd2c4" Opacity="0.3">
      <Union>
        <Polyline Points="-31,-3.4 -21,-3.4" Width="1.5"/>
        <Polyline Points="-28,-2.2 -24.5,-2.2" Width="1.5"/>
        <Polyline Points="18,4 27.5,4" Width="1.3"/>
        <Polyline Points="23,5 25.5,5" Width="1.3"/>
        <Polyline Points="12,-11.6 26,-11.6" Width="1.8"/>
        <Polyline Points="17,-10.2 22.5,-10.2" Width="1.8"/>
        <Polyline Points="-17,-11.8 -8,-11.8" Width="1.6"/>
      </Union>
    </Region>
  </Picture>
</Scene>
