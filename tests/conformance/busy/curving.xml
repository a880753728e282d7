<!-- Every bullet changes its direction, speed and drift all the time. -->
<bulletml>
  <action label="top">
    <repeat><times>9999</times><action>
      <repeat><times>5</times><action>
        <fire><direction type="sequence">37</direction><speed>1</speed><bulletRef label="busy"/></fire>
      </action></repeat>
      <wait>1</wait>
    </action></repeat>
  </action>
  <bullet label="busy">
    <action>
      <changeDirection><direction type="sequence">0.3</direction><term>400</term></changeDirection>
      <changeSpeed><speed>0.2</speed><term>400</term></changeSpeed>
      <accel><vertical>0.2</vertical><term>400</term></accel>
      <wait>400</wait>
      <vanish/>
    </action>
  </bullet>
</bulletml>
