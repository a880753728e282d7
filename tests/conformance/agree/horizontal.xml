<!-- Absolute directions and both parts of an `accel` are turned a quarter. -->
<bulletml type="horizontal">
  <action label="top">
    <fire>
      <direction type="absolute">250</direction>
      <bullet><action>
        <accel><horizontal>1</horizontal><vertical type="sequence">0.01</vertical><term>40</term></accel>
        <wait>60</wait>
        <accel><horizontal type="relative">-0.5</horizontal><term>20</term></accel>
        <changeDirection><direction type="absolute">10</direction><term>30</term></changeDirection>
      </action></bullet>
    </fire>
  </action>
</bulletml>
