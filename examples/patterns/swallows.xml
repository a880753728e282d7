<!-- Flocks leave to either side, wheel round, and dive at the player. -->
<bulletml type="vertical">
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <actionRef label="flock"><param>1</param></actionRef>
        <actionRef label="flock"><param>-1</param></actionRef>
      </action>
    </repeat>
  </action>

  <action label="flock">
    <repeat>
      <times>4 + 8*$rank</times>
      <action>
        <fireRef label="swallow"><param>$1</param><param>2.0</param></fireRef>
        <fireRef label="swallow"><param>$1</param><param>2.6</param></fireRef>
        <fireRef label="swallow"><param>$1</param><param>3.2</param></fireRef>
        <wait>5</wait>
      </action>
    </repeat>
    <fire><speed>1</speed><bulletRef label="seed"/></fire>
    <repeat>
      <times>23</times>
      <action>
        <fire><direction type="sequence">15</direction><bulletRef label="seed"/></fire>
      </action>
    </repeat>
    <wait>20</wait>
  </action>

  <fire label="swallow">
    <direction type="absolute">$1*(150 - 20*$2)</direction>
    <speed>$2</speed>
    <bullet>
      <action>
        <changeSpeed><speed>1.2</speed><term>60</term></changeSpeed>
        <changeDirection><direction type="sequence">-$1*3.5</direction><term>70</term></changeDirection>
        <wait>70</wait>
        <changeDirection><direction type="aim">$1*(2.6 - $2)*25</direction><term>20</term></changeDirection>
        <changeSpeed><speed>2.6</speed><term>40</term></changeSpeed>
      </action>
    </bullet>
  </fire>

  <bullet label="seed"/>
</bulletml>
